import type { PhoneLink } from "../net/phone-link.ts";
import { watchLobby } from "./watch-lobby.ts";

/** Ready, from someone who has not voted, means "whichever you like": it backs the leader, and so hurries the vote. */
export function voteWhenReady(link: PhoneLink, signal: AbortSignal): void {
  watchLobby(
    link,
    signal,
    ({ cup }) => cup?.stage === "vote" && link.slot?.ready === true && link.slot.vote === null,
    (isDue) => {
      const { choices = [], votes = [] } = link.lobby?.cup ?? {};
      const game = choices[votes.indexOf(Math.max(...votes))];
      if (isDue && game) link.send("vote_game", { game });
    },
  );
}
