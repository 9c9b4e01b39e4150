import { defineFace, lineUp, PALETTE } from "romp/kit/client";
import game, { AIR_MS, turnsAt } from "./rules.ts";
import { words } from "./words.ts";

export default defineFace(game, {
  howTo: [{ move: "jump", text: words.howTo }],
  tune: "race",
  // The screen is 1280 by 720, and is drawn afresh in every frame.
  draw(stage, { players, seats, timeMs, since }) {
    const angle = 2 * Math.PI * turnsAt(timeMs);
    const rope = Array.from({ length: 41 }, (_, knot) => ({
      x: stage.view.left + (stage.view.width * knot) / 40,
      y: 410 + 215 * Math.cos(angle) * (1 - (knot / 20 - 1) ** 6),
    }));
    const drawRope = (): void => {
      stage.line(rope, { width: 20, color: PALETTE.ink });
      stage.line(rope, { width: 11, color: PALETTE.cream });
    };
    const isInFront = Math.sin(angle) < 0;
    if (!isInFront) drawRope();
    for (const player of players) {
      const lift = 110 * Math.sin(Math.PI * Math.min(1, player.sinceJumpMs / AIR_MS));
      const move = lift > 1 ? "jump" : since("tripped", player) < 500 ? "stumble" : "idle";
      stage.hero(player, { ...lineUp(player.seat, seats), move, lift, badge: player.skips });
    }
    if (isInFront) drawRope();
  },
  on: { skipped: (stage) => stage.play("coin"), tripped: (stage) => stage.play("stumble") },
  buzz: { tripped: "bad" },
  result: (count) => words.skips({ count }),
});
