import { lookOf } from "@romp/shared/looks";
import { type AudienceTally, CHEERS } from "@romp/shared/protocol/audience";
import type { DisplayLink } from "../../net/display-link.ts";
import { cheerPicture } from "../../ui/cheer-picture.ts";
import { el, fill } from "../../ui/dom.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { isolated } from "../../ui/wording.ts";
import { audienceWords } from "../../words/audience.ts";
import { heroBadge } from "../hero-badge.ts";
import "./audience.css";

/** The loudest cheer stays this long, so that the chip never flickers. */
const CHEER_SHOWN_MS = 2000;

/** A TV may crop the rising cheers, and reduced motion has none, so the loudest is named here too. */
function loudestCheer(link: DisplayLink, signal: AbortSignal): HTMLElement {
  const shown = el("span", { className: "audience-loudest", ariaHidden: "true" });
  let heard: AudienceTally["cheers"] = {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  const show = (): void => {
    const [kind] = CHEERS.filter((it) => heard[it]).sort((one, other) => Number(heard[other]) - Number(heard[one]));
    fill(shown, kind && cheerPicture(kind), kind && audienceWords.number({ count: Number(heard[kind]) }));
    heard = {};
    timer = kind && setTimeout(show, CHEER_SHOWN_MS);
  };
  const hear = ({ cheers }: AudienceTally): void => {
    for (const kind of CHEERS) heard[kind] = (heard[kind] ?? 0) + (cheers[kind] ?? 0);
    if (!timer) show();
  };
  link.on("audience:tally", hear, signal);
  return shown;
}

function favourite(link: DisplayLink, signal: AbortSignal): HTMLElement {
  const shown = el("span", { className: "audience-favourite" });
  let shownKey = "";
  const show = (): void => {
    const best = link.lobby?.clock?.isTogether ? undefined : link.tally.backed[0];
    const slot = link.lobby?.slots.find(({ playerId }) => playerId === best?.playerId);
    const key = `${slot?.name} ${lookOf(slot)}`;
    if (key === shownKey) return;
    shownKey = key;
    const text = slot && audienceWords.mostBacked({ name: isolated(slot.name) });
    fill(shown, slot?.heroId && heroBadge(lookOf(slot)), text && el("span", { className: "one-line" }, text));
  };
  link.on("audience:tally", show, signal);
  link.on("lobby_update", show, signal);
  return shown;
}

/** How many are watching, whom most of them back, and how they are cheering. */
export function audienceChip(link: DisplayLink, signal: AbortSignal): HTMLElement {
  const count = el("span");
  const parts = [count, favourite(link, signal), loudestCheer(link, signal)];
  const chip = el("div", { className: "chip audience-chip", hidden: true }, ...parts);
  watchLobby(
    link,
    signal,
    ({ audience, phase }) => ({ audience, isPlaying: phase === "playing" }),
    ({ audience, isPlaying }) => {
      // In a game it could cover a hero.
      chip.hidden = !audience || isPlaying;
      fill(count, cheerPicture("eye"), audienceWords.count({ count: audience }));
    },
  );
  return chip;
}
