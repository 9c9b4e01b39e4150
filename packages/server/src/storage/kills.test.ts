import { expect, test } from "vitest";
import { onEachEngine } from "../../test/databases.ts";
import { killDuringCups } from "../../test/kills.ts";

onEachEngine(({ createStore }) => {
  test("a Cup killed at random moments loses no seat, and no point that was not won in its last instant", async () => {
    const { dataDir, databaseUrl } = await createStore();
    const kills = await killDuringCups({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl }, 4);
    expect(kills).toHaveLength(4);
    for (const { before, after, seatsLost, pointsLost } of kills) {
      expect(seatsLost).toBe(0);
      expect(after.hostId).toBe(before.hostId);
      // A round that ended as the kill came is played again. `npm run bench -- kills` counts how often that is.
      const roundsBack = before.cup.roundsScored - after.cup.roundsScored;
      expect(roundsBack).toBeLessThanOrEqual(1);
      if (roundsBack <= 0) expect(pointsLost).toBe(0);
    }
  }, 180_000);
});
