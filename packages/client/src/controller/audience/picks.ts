/** The audience's two choices. Neither is answered, which spares the server thousands of replies, so each shows at once. */
import { lookOf } from "@romp/shared/looks";
import { gameClient, gameIconUrl, gameTitle, refreshGames } from "../../games/offer.ts";
import { lazyHeroPortrait } from "../../kit/heroes/portrait.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { type Child, el, fill } from "../../ui/dom.ts";
import { gamePicture } from "../../ui/game-picture.ts";
import { buzz } from "../../ui/haptics.ts";
import { icon } from "../../ui/icon.ts";
import { audienceWords } from "../../words/audience.ts";
import { watchAudience } from "./watch-audience.ts";

const PORTRAIT_PX = 64;

interface Picks {
  element: HTMLElement;
  offer(options: [value: string, ...content: Child[]][]): void;
  mark(value: string | null): void;
}

/** A titled group of buttons, of which one is ticked. */
function picks(className: string, title: string, onPick: (value: string) => void): Picks {
  const row = el("div");
  let picked: string | null = null;
  const mark = (value: string | null): void => {
    picked = value;
    for (const option of row.querySelectorAll("button")) option.ariaPressed = String(option.value === value);
  };
  const pick = (value: string): void => {
    mark(value);
    onPick(value);
    buzz("press");
  };
  return {
    element: el("section", { className, role: "group", ariaLabel: title }, el("h2", {}, title), row),
    mark,
    offer(options): void {
      const buttons = options.map(([value, ...content]) =>
        el("button", { type: "button", value, onclick: () => pick(value) }, ...content, el("i", {}, icon("check"))),
      );
      fill(row, ...buttons);
      mark(options.some(([value]) => value === picked) ? picked : null);
    },
  };
}

export function gamePicks(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const { element, offer, mark } = picks("audience-games", audienceWords.vote(), (game) =>
    link.send("vote_game", { game }),
  );
  const show = (): void => {
    const choices = link.audienceLobby?.cup?.choices ?? [];
    element.hidden = choices.length === 0;
    offer(choices.map((game) => [game, gamePicture(gameIconUrl(game)), el("b", {}, gameTitle(game))]));
    if (choices.length > 0) element.scrollIntoView();
  };
  watchAudience(
    link,
    signal,
    ({ cup }) => cup?.choices ?? [],
    (choices) => {
      show();
      if (choices.some((game) => !gameClient(game))) void refreshGames().then(show);
    },
  );
  mark(link.audienceStatus?.vote ?? null);
  link.on("audience:status", ({ vote }) => mark(vote), signal);
  return element;
}

export function backingPicks(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const { element, offer, mark } = picks("audience-players", audienceWords.back(), (playerId) =>
    link.send("audience:back", { playerId }),
  );
  const nobody = element.appendChild(el("p", {}, audienceWords.nobody()));
  watchAudience(
    link,
    signal,
    ({ slots }) => slots.map((slot) => ({ id: slot.playerId, name: slot.name, look: lookOf(slot), place: slot.place })),
    (players) => {
      nobody.hidden = players.length > 0;
      offer(
        players.map(({ id, name, look, place }) => [
          id,
          el("span", { className: "audience-face" }, look && lazyHeroPortrait(look, PORTRAIT_PX)),
          el("bdi", {}, name),
          place !== null && el("em", {}, audienceWords.cameIn({ place })),
        ]),
      );
    },
  );
  mark(link.audienceStatus?.backing ?? null);
  link.on("audience:status", ({ backing }) => mark(backing), signal);
  return element;
}
