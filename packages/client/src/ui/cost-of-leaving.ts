import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { pointsText } from "./verdict.ts";

const LIST = new Intl.ListFormat("en");

/** What a player would not get back by joining again, or null when leaving is free. */
export function costOfLeaving({ slots, ownerId, worldName, admission }: Lobby, own: Slot): string | null {
  const hasCompany = slots.some(({ playerId, bot }) => playerId !== null && playerId !== own.playerId && !bot);
  const losses = [
    own.score > 0 && `your ${pointsText(own.score)}`,
    own.playing && worldName === null && "this game",
    hasCompany && ownerId === own.playerId && "the host's controls",
    hasCompany && admission === "locked" && "your seat at a locked party",
  ].filter((loss) => loss !== false);
  return losses.length > 0 ? `You'll lose ${LIST.format(losses)}.` : null;
}
