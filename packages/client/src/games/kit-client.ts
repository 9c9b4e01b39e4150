import type { GameListing } from "@romp/shared/games/listing";
import type { KitRanking } from "@romp/shared/kit/match";
import type { Face } from "../kit/face/face.ts";
import type { GameClient } from "../kit/game-client.ts";

type Listed = Pick<GameListing, "title" | "blurb" | "moves" | "hasBots">;

/** A kit game as the pages know it. Its code is fetched only when one of them asks for a part. */
export function clientOf(
  { title, blurb, moves, hasBots }: Listed,
  loadFace: () => Promise<{ default: Face }>,
): GameClient {
  let loaded: Face | undefined;
  const load = async <Part>(part: Promise<Part>): Promise<[Face, Part]> => {
    const [{ default: face }, code] = await Promise.all([loadFace(), part]);
    loaded = face;
    return [face, code];
  };
  let shownMoves: GameClient["shownMoves"];
  const forDisplay = async () => {
    const [face, code] = await load(import("../kit/face/scenes.ts"));
    shownMoves = (link) => code.phoneViewOf(face, link).moves;
    return [face, code] as const;
  };
  const forPhone = () => load(import("../kit/face/phone.ts"));
  return {
    title,
    blurb,
    moves,
    hasBots,
    captions: () => loaded?.captions,
    shownMoves: (link) => shownMoves?.(link),
    prepare: (game, lobby) => forDisplay().then(([face, { bakeHeroes }]) => bakeHeroes(face, game, lobby)),
    loadScene: () => forDisplay().then(([face, { sceneOf }]) => sceneOf(face)),
    async loadCard() {
      const [face, { demoOf }] = await forDisplay();
      return { howTo: face.howTo.map(({ move = "choice", text }) => ({ move, text: text() })), Demo: demoOf(face) };
    },
    async loadControls() {
      const [face, { mountFace }] = await forPhone();
      return (root, context) => mountFace(face, root, context);
    },
    async loadPanel() {
      const [face, { facePanel }] = await forPhone();
      return (context) => facePanel(face, context, context.onShow);
    },
    markText: async (score) => (await loadFace()).default.result?.(score),
    summarise(standing) {
      const headline = loaded?.result?.((standing as typeof standing & KitRanking).score) ?? "";
      return { headline, details: [], awards: [] };
    },
  };
}
