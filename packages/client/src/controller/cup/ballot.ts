import { lookOf } from "@romp/shared/looks";
import { gameIconUrl, gameTitle } from "../../games/offer.ts";
import { heroPortrait } from "../../kit/heroes/portrait.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { competitorsIn } from "../../ui/competitors.ts";
import { placeAmong } from "../../ui/cup-verdict.ts";
import { el, fill } from "../../ui/dom.ts";
import { gamePicture } from "../../ui/game-picture.ts";
import { buzz } from "../../ui/haptics.ts";
import { icon } from "../../ui/icon.ts";
import { ROOMY_SEATS } from "../../ui/seating.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { crowdWords } from "../../words/crowd.ts";
import { cupWords } from "../../words/cup.ts";

const VOTER_PX = 30;
const SHOWN_OF_CROWD = 2;

function choiceButton(link: PhoneLink, game: string): { element: HTMLElement; show(): void } {
  const voters = el("span", { className: "ballot-voters" });
  const onclick = (): void => {
    link.send("vote_game", { game });
    buzz("press");
  };
  const tick = el("i", {}, icon("check"));
  const element = el(
    "button",
    { type: "button", onclick },
    gamePicture(gameIconUrl(game)),
    el("b", {}, gameTitle(game)),
    voters,
    tick,
  );
  return {
    element,
    show(): void {
      const slots = link.lobby?.slots ?? [];
      const looks = slots.flatMap((slot) => (slot.vote === game && lookOf(slot)) || []);
      const shown = slots.length > ROOMY_SEATS ? looks.slice(0, SHOWN_OF_CROWD) : looks;
      const more = looks.length - shown.length;
      element.ariaPressed = String(link.slot?.vote === game);
      fill(
        voters,
        ...shown.map((look) => heroPortrait(look, VOTER_PX)),
        more > 0 && el("span", {}, crowdWords.more({ count: more })),
      );
    },
  };
}

/** Where this player stands, and a button for each game that could be next. */
export function ballot(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const standing = el("p", { className: "cup-standing" });
  const row = el("div", { className: "ballot", role: "group", ariaLabel: cupWords.choices() });
  let buttons: ReturnType<typeof choiceButton>[] = [];
  watchLobby(
    link,
    signal,
    (lobby) => {
      const [points, everyone] = [link.slot?.cupPoints ?? 0, competitorsIn(lobby).map(({ cupPoints }) => cupPoints)];
      return lobby.cup?.roundsScored ? cupWords.ownStanding({ place: placeAmong(everyone, points), points }) : null;
    },
    (text) => fill(standing, text && icon("trophy"), text),
  );
  watchLobby(
    link,
    signal,
    ({ cup }) => cup?.choices ?? [],
    (choices) => {
      buttons = choices.map((game) => choiceButton(link, game));
      fill(row, ...buttons.map(({ element }) => element));
    },
  );
  watchLobby(
    link,
    signal,
    ({ slots, cup }) => [cup?.choices, link.playerId, slots.map(({ vote, heroId }) => [vote, heroId])],
    () => {
      for (const { show } of buttons) show();
    },
  );
  return el("div", {}, standing, row);
}
