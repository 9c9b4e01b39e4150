import { isHeave, SCORE_M, TWIST_MS, tug, WIN_M } from "@romp/shared/games/tug/tug";
import { words } from "@romp/shared/games/tug/words";
import { defineFace, moveSign, type NowOf, PALETTE } from "../../kit/index.ts";
import { cross, dust, mark, puddle, rope, sandbag, splat } from "./art.ts";
import { GALOP, HUP, OOMPAH, SPLOSH } from "./music.ts";

const [MIDDLE, GROUND, METRE] = [640, 606, 44];
const [YANK_MS, TUMBLE_MS, NEWS_MS] = [600, 400, 2400];
const TONES = { wait: "plain", early: "bad", heave: "warn", yanked: "good" } as const;

type Now = NowOf<typeof tug>;
type Puller = { seat: number; side: number };

const rankOf = ({ seat, side }: Puller, { players }: Now): number =>
  players.filter((other) => other.side === side && other.seat < seat).length;
const lastRankOf = ({ side }: Puller, now: Now): number => rankOf({ side, seat: Number.POSITIVE_INFINITY }, now) - 1;
/** The rope has room for four a side, so a bigger team closes up. */
const gapOf = (player: Puller, now: Now): number => 3 / Math.max(3, lastRankOf(player, now));
const xOf = (player: Puller, now: Now): number =>
  MIDDLE + now.game.rope * METRE + player.side * (185 + 92 * gapOf(player, now) * rankOf(player, now));

export default defineFace(tug, {
  howTo: [
    { move: "run", text: words.pull },
    { move: "jump", text: words.howToHeave },
  ],
  tune: ({ timeMs }) => (timeMs < TWIST_MS ? OOMPAH : GALOP),
  heroSize: () => 190,
  draw(stage, now) {
    const { players, game, timeMs, overForMs, since } = now;
    const middle = MIDDLE + game.rope * METRE;
    const fall = Math.abs(game.rope) >= SCORE_M / 2 ? Math.min(1, (overForMs ?? 0) / TUMBLE_MS) : 0;
    for (const team of [0, 1])
      stage.put(mark, { x: MIDDLE + (team ? 1 : -1) * WIN_M * METRE, y: GROUND, variant: team });
    stage.put(puddle, { x: MIDDLE, y: GROUND, scale: 1 + 0.7 * fall, stretch: 1 - 0.3 * fall });
    const putRope = (): void => stage.put(rope, { x: middle, y: GROUND - 52 + 30 * fall });
    if (fall > 0) putRope();

    for (const player of players) {
      const { side, effort } = player;
      const [x, tag] = [xOf(player, now), rankOf(player, now) % 2 ? "above" : "below"] as const;
      if (fall > 0 && player.place > 1) {
        const muddyX =
          MIDDLE + side * (86 * gapOf(player, now) * (rankOf(player, now) - lastRankOf(player, now) / 2) + 30);
        const at = { x: x + (muddyX - x) * fall, y: GROUND + 6 };
        const lift = 70 * Math.sin(Math.PI * fall);
        stage.hero(player, { ...at, lift, tag, move: "stumble", phase: 0.5 * fall, angle: -0.3 * side });
        if (fall === 1) stage.put(splat, { x: at.x - 10 * side, y: at.y - 26, scale: 0.8 });
        continue;
      }
      const jolt = (who: { id: string }): number => Math.max(0, 1 - since("yank", who) / YANK_MS);
      const heave = jolt(player);
      const lurch = heave > 0 ? 0 : Math.max(0, ...players.filter((other) => other.side !== side).map(jolt));
      const angle = side * (0.3 * effort + 0.35 * heave - 0.6 * lurch) * (1 - fall);
      const act = lurch > 0 && player.doing.lift === 0 ? ({ move: "stumble", phase: 1 - lurch } as const) : {};
      // A low jump, which keeps hold of the rope.
      stage.hero(player, { x: x + 50 * side * fall, y: GROUND, lift: 26 * player.doing.lift, angle, tag, ...act });
      const puff = { x: x - side * (80 - 50 * heave), y: GROUND - 40 + 30 * heave };
      if (heave > 0) stage.put(dust, { ...puff, scale: 1.6 - heave, alpha: heave });
      if (overForMs !== null) continue;
      // The call as a picture, over each player who has yet to answer it.
      const overhead = { x, y: GROUND - 245, scale: 0.85 };
      if (player.cue === "heave" || player.cue === "early") stage.put(moveSign, { ...overhead, variant: "jump" });
      if (player.cue !== "early") continue;
      stage.put(cross, overhead);
      stage.text(words.tooEarly(), { x, y: GROUND - 120, size: 26, color: PALETTE.coral });
    }
    if (fall === 0) putRope();
    const emptySide = [-1, 1].find((side) => !players.some((player) => player.side === side));
    if (emptySide) {
      const x = middle + 440 * emptySide;
      stage.put(sandbag, { x: emptySide * game.rope < 0 ? x + (MIDDLE - x) * fall : x, y: GROUND });
    }

    const isDouble = timeMs >= TWIST_MS && overForMs === null;
    if (isDouble) stage.text(words.times({ count: 2 }), { x: middle, y: GROUND - 110, size: 64, color: PALETTE.sun });
    if (isHeave(timeMs)) stage.banner(words.heave(), "warn");
    else if (isDouble && timeMs < TWIST_MS + NEWS_MS) stage.banner(words.double(), "good");
    else stage.banner(words.pull());
  },
  on: {
    yank(stage, { player, now }) {
      if (!player) return;
      const x = xOf(player, now);
      stage.play(HUP, { x, semitones: 2 * rankOf(player, now) });
      if (now.timeMs >= TWIST_MS) stage.shake();
    },
    dunk(stage) {
      stage.play(SPLOSH);
      stage.burst({ x: MIDDLE, y: GROUND - 20, colors: ["#7a4a2c", "#b98456"], count: 36, speed: 560 });
    },
  },
  phone: (cue) => ({ prompt: words[cue](), tone: TONES[cue] }),
  buzz: { yank: "good" },
  result(score) {
    const metres = Math.abs(score) * SCORE_M;
    return score === 0 ? words.held() : words[score > 0 ? "gained" : "lost"]({ metres });
  },
});
