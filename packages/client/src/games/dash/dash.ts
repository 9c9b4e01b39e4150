import { PERKS } from "@romp/shared/games/dash/perks";
import { AWARDS, type DashRanking, PHOTO_FINISH_MS } from "@romp/shared/games/dash/view";
import type { Standing } from "@romp/shared/protocol/server-messages";
import type { GameClient, StandingSummary } from "../game-client.ts";
import { raceTime } from "./race-time.ts";

const resultOf = (standing: Standing): DashRanking => standing as Standing & DashRanking;
const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** Phones import this too, so the scene and the controls load only when they are shown. */
export const dash: GameClient = {
  title: "Dash",
  blurb: "Run, jump, duck and fly to the finish line.",
  options: { difficulty: { label: "Course", values: ["easy", "normal", "hard"] } },
  hasBots: true,
  tune: "race",
  loadScene: async () => (await import("./race-scene.ts")).RaceScene,
  async prepare(game, { slots }): Promise<void> {
    const [{ prepareRace }] = await Promise.all([import("./prepare-race.ts"), import("./race-scene.ts")]);
    await prepareRace(
      game,
      slots.filter(({ ready, playing }) => ready || playing),
    );
  },
  loadControls: async () => (await import("./controls/controls.ts")).mountDashControls,
  perkOf: (heroId) => PERKS[heroId],

  summarise(standing): StandingSummary {
    const { timeMs, distance, coins, cleanMoves, awards } = resultOf(standing);
    return {
      headline: timeMs === null ? `${distance} m` : raceTime(timeMs),
      details: [counted(coins, "coin"), counted(cleanMoves, "clean move")],
      awards: awards.map((award) => AWARDS[award]),
    };
  },

  photoFinish(standings): boolean {
    const [firstMs, secondMs] = standings.map((standing) => resultOf(standing).timeMs);
    return firstMs != null && secondMs != null && secondMs - firstMs <= PHOTO_FINISH_MS;
  },
};
