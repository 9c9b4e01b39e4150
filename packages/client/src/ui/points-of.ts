import type { Lobby, Slot } from "@romp/shared/protocol/lobby";

/** The points that the party is playing for: the Cup's while there is one. */
export const pointsOf = (slot: Pick<Slot, "score" | "cupPoints">, { cup }: Lobby): number =>
  cup ? slot.cupPoints : slot.score;
