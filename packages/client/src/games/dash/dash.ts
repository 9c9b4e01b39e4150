import { DAILY } from "@romp/shared/games/dash/daily";
import { type DashRanking, PHOTO_FINISH_MS } from "@romp/shared/games/dash/view";
import { words as about } from "@romp/shared/games/dash/words";
import type { Standing } from "@romp/shared/kit/index";
import type { GameClient, StandingSummary } from "../../kit/index.ts";
import { raceTime } from "./race-time.ts";
import { awardNames, howTo, perkBlurbs, perkTitles, words } from "./words.ts";

const resultOf = (standing: Standing): DashRanking => standing as Standing & DashRanking;
const STEPS = ["run", "jump", "duck", "lane", "plank"] as const;

/** Phones import this too, so the scene and the controls load only when they are shown. */
export const dash: GameClient = {
  get title() {
    return about.title();
  },
  get blurb() {
    return about.blurb();
  },
  get options() {
    const nameOf = (level: string): string => words.difficulty({ level });
    return { difficulty: { label: words.course(), values: ["easy", "normal", "hard", DAILY], nameOf } };
  },
  hasBots: true,
  tune: "race",
  loadCard: async () => ({ howTo: STEPS.map((move) => ({ move, text: howTo[move]() })) }),
  loadScene: async () => (await import("./race-scene.ts")).RaceScene,
  async prepare(game, { slots }, viewerId): Promise<void> {
    const [{ prepareRace }] = await Promise.all([import("./prepare-race.ts"), import("./race-scene.ts")]);
    await prepareRace(
      game,
      slots.filter(({ ready, playing }) => ready || playing),
      viewerId,
    );
  },
  loadControls: async () => (await import("./controls/controls.ts")).mountDashControls,
  // A bot has no pane, so nobody would see it cross the line.
  decides: ({ type, playerId }, { slots }) =>
    type === "finish" && slots.some((slot) => slot.playerId === playerId && !slot.bot),
  perkOf: (heroId) => ({ title: perkTitles[heroId](), blurb: perkBlurbs[heroId]() }),
  markText: raceTime,

  summarise(standing): StandingSummary {
    const { timeMs, distance, coins, cleanMoves, awards } = resultOf(standing);
    return {
      headline: timeMs === null ? words.metres({ distance }) : raceTime(timeMs),
      details: [words.coins({ count: coins }), words.cleanMoves({ count: cleanMoves })],
      awards: awards.map((award) => awardNames[award]()),
    };
  },

  photoFinish(standings): boolean {
    const [firstMs, secondMs] = standings.map((standing) => resultOf(standing).timeMs);
    return firstMs != null && secondMs != null && secondMs - firstMs <= PHOTO_FINISH_MS;
  },
};
