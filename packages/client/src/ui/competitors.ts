import type { Lobby, Slot } from "@romp/shared/protocol/lobby";

export type Competitor = Pick<Slot, "playerId" | "personId" | "name" | "heroId" | "score" | "cupPoints"> &
  Partial<Slot>;

/** Everyone with points to show: those seated, and then those waiting for a turn, whose `playerId` is null. */
export function competitorsIn({ slots, people }: Lobby): Competitor[] {
  return [
    ...slots.filter(({ playerId }) => playerId !== null),
    ...people.filter(({ isHere, playerId }) => isHere && playerId === null),
  ];
}
