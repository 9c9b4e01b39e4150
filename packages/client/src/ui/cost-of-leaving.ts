import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { listOf } from "@romp/shared/words/catalogue";
import { phoneWords } from "../words/phone.ts";

/** What a player would not get back by joining again, or null when leaving is free. */
export function costOfLeaving({ slots, ownerId, worldName, admission }: Lobby, own: Slot): string | null {
  const hasCompany = slots.some(({ playerId, bot }) => playerId !== null && playerId !== own.playerId && !bot);
  const losses = [
    own.score > 0 && !own.personId && phoneWords.losePoints({ points: own.score }),
    own.playing && worldName === null && phoneWords.loseGame(),
    hasCompany && ownerId === own.playerId && phoneWords.loseControls(),
    hasCompany && admission === "locked" && phoneWords.loseSeat(),
  ].filter((loss) => loss !== false);
  return losses.length > 0 ? phoneWords.lose({ losses: listOf(losses) }) : null;
}
