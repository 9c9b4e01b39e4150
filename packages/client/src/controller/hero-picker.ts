import { HERO_IDS, HEROES, type HeroId } from "@romp/shared/heroes";
import { lookOf, SHADES } from "@romp/shared/looks";
import { gameClient } from "../games/offer.ts";
import { heroPortrait, lazyHeroPortrait } from "../kit/heroes/portrait.ts";
import type { PhoneLink } from "../net/phone-link.ts";
import { el, fill } from "../ui/dom.ts";
import { buzz } from "../ui/haptics.ts";
import { isCrowd } from "../ui/seating.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { around } from "../ui/wording.ts";
import { crowdWords } from "../words/crowd.ts";
import { phoneWords } from "../words/phone.ts";
import "./hero-picker.css";

function perkText(game: string, heroId: HeroId): (HTMLElement | string)[] {
  const perk = gameClient(game)?.perkOf?.(heroId);
  return perk
    ? [el("b", {}, perk.title), " ", el("span", {}, perk.blurb)]
    : [phoneWords.heroKind({ kind: HEROES[heroId].kind })];
}

function heroOption(link: PhoneLink, heroId: HeroId, signal: AbortSignal): HTMLElement {
  const { name, color } = HEROES[heroId];
  const about = el("small", { id: `about-${heroId}` });
  const radio = el("input", {
    type: "radio",
    name: "hero",
    value: heroId,
    ariaLabel: name,
    attributes: { "aria-describedby": about.id },
    onchange(): void {
      link.send("select_hero", { heroId });
      buzz("press");
    },
  });

  watchLobby(
    link,
    signal,
    (lobby) => {
      const { game, slots } = lobby;
      const holders = slots.filter((slot) => slot.heroId === heroId && slot.playerId !== link.playerId);
      if (isCrowd(lobby)) return { game, takenBy: null, isUsedUp: holders.length >= SHADES.length };
      const [holder] = holders;
      // A bot gives its hero up to a person, except in the middle of a game.
      const taken = holder && (!holder.bot || holder.playing) && !gameClient(game)?.needsWorld;
      return { game, takenBy: taken ? holder.name : null, isUsedUp: false };
    },
    ({ game, takenBy, isUsedUp }) => {
      radio.disabled = takenBy !== null || isUsedUp;
      if (isUsedUp) return fill(about, crowdWords.allTaken());
      fill(
        about,
        ...(takenBy === null
          ? perkText(game, heroId)
          : around(el("bdi", {}, takenBy), (name) => phoneWords.takenBy({ name }))),
      );
    },
  );
  const check = (): void => {
    radio.checked = link.slot?.heroId === heroId;
  };
  watchLobby(link, signal, () => link.slot?.heroId ?? null, check);
  // Two people can tap one hero at once, and the loser's pick must spring back.
  link.on("error", check, signal);

  const text = el("span", {}, el("strong", {}, name), about);
  return el(
    "label",
    { className: "hero-option", style: { "--hero": color } },
    radio,
    lazyHeroPortrait(heroId, 96),
    text,
  );
}

/** Big cards until a hero is picked. Then they fold into a strip under that hero, to leave room for the controls. */
export function heroPicker(link: PhoneLink, signal: AbortSignal, findMe?: HTMLElement): HTMLElement {
  const chosen = el("div", { className: "hero-chosen" });
  watchLobby(
    link,
    signal,
    ({ game }) => ({ game, heroId: link.slot?.heroId, shade: link.slot?.shade }),
    ({ game, heroId, shade }) => {
      if (!heroId) return fill(chosen);
      const perk = el("small", {}, ...perkText(game, heroId));
      fill(
        chosen,
        heroPortrait(lookOf({ heroId, shade }), 104),
        el("span", {}, el("strong", {}, HEROES[heroId].name), perk),
        findMe,
      );
    },
  );
  const options = HERO_IDS.map((heroId) => heroOption(link, heroId, signal));
  const group = el("div", { className: "hero-options", role: "radiogroup", ariaLabel: phoneWords.hero() }, ...options);
  return el("div", { className: "hero-picker" }, chosen, group);
}
