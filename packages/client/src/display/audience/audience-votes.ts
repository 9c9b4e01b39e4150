import { weighVotes } from "@romp/shared/protocol/audience";
import type { DisplayLink } from "../../net/display-link.ts";
import { cheerPicture } from "../../ui/cheer-picture.ts";
import { el, fill } from "../../ui/dom.ts";
import { audienceWords } from "../../words/audience.ts";
import "./audience.css";

/** Whether this choice has the most weight, with the audience's votes counted as the server counts them. */
export function isLeading({ lobby, tally }: DisplayLink, index: number): boolean {
  const { choices = [], votes = [] } = lobby?.cup ?? {};
  const people = lobby?.slots.filter(({ connected, bot }) => connected && !bot).length ?? 0;
  const fromAudience = choices.map((game) => tally.votes[game] ?? 0);
  const weights = weighVotes(votes, fromAudience, people);
  return weights[index] === Math.max(1, ...weights);
}

/** The audience's votes for one game, to pin on its card. */
export function audienceVotes(link: DisplayLink, game: string, signal: AbortSignal): HTMLElement {
  const badge = el("span", { className: "audience-votes" });
  const show = (): void => {
    const count = link.tally.votes[game] ?? 0;
    badge.hidden = count === 0;
    badge.title = audienceWords.votes({ count });
    fill(badge, cheerPicture("eye"), audienceWords.number({ count }));
  };
  link.on("audience:tally", show, signal);
  show();
  return badge;
}
