import type { InputState } from "@romp/shared/input/input-state";
import { hasArmsOut, isAiming, type Move, NOTICEABLE_MOTION, RACE_MOVES } from "@romp/shared/input/moves";
import type { Assist } from "@romp/shared/protocol/lobby";
import type { IconName } from "../ui/icon.ts";
import type { GameClient } from "./game-client.ts";

export const LESSON_ICONS: Record<Move, IconName> = {
  run: "foot",
  lane: "center",
  jump: "jump",
  duck: "duck",
  plank: "rocket",
  arms: "arms",
  aim: "aim",
  still: "still",
  choice: "choice",
};

const EXCUSED_BY: Partial<Record<Assist, Move>> = { auto_run: "run", no_jump: "jump", no_plank: "plank" };

export function lessonsOf(game: Pick<GameClient, "moves" | "needsWorld"> | undefined): readonly Move[] {
  return game?.moves?.map((move) => (move === "step" ? "lane" : move)) ?? (game?.needsWorld ? [] : RACE_MOVES);
}

/** Nobody is asked to try a move that an assist does for them. */
export function isExcused(move: Move, assists: readonly Assist[]): boolean {
  return assists.some((assist) => EXCUSED_BY[assist] === move);
}

/** Keeping still is learned by stopping, so it takes the state `before` too. */
export function lessonsShownBy(input: InputState, before: InputState | undefined): Move[] {
  const hasFrozen = (before?.motion ?? 0) >= NOTICEABLE_MOTION && input.motion < NOTICEABLE_MOTION;
  const shown: [Move, boolean][] = [
    ["run", input.running],
    ["lane", input.lane !== 0],
    ["plank", input.plank],
    ["arms", hasArmsOut(input)],
    ["aim", isAiming(input)],
    ["still", hasFrozen],
  ];
  return shown.flatMap(([move, isShown]) => (isShown ? move : []));
}
