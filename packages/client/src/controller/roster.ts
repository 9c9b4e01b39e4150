import { colorOf, type Look, lookOf } from "@romp/shared/looks";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { lazyHeroPortrait } from "../kit/heroes/portrait.ts";
import type { PhoneLink } from "../net/phone-link.ts";
import { type Competitor, competitorsIn } from "../ui/competitors.ts";
import { el, fill } from "../ui/dom.ts";
import { pointsOf } from "../ui/points-of.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { phoneWords } from "../words/phone.ts";
import "./roster.css";

function tagsOf(slot: Competitor, { ownerId, hostId }: Lobby, ownId: string | null): string {
  const { playerId, bot, connected, ready } = slot;
  if (playerId === null) return "";
  const tags = [
    playerId === ownId && phoneWords.tagYou(),
    playerId === hostId ? phoneWords.tagHost() : playerId === ownerId && phoneWords.tagOwner(),
    bot ? phoneWords.tagBot() : connected ? ready && phoneWords.tagReady() : phoneWords.tagAway(),
  ];
  return tags.filter(Boolean).join(" · ");
}

/** Everyone in the party, by running score. */
export function roster(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const list = el("ol", { className: "roster" });
  let painted: [Look, HTMLElement][] = [];
  watchLobby(
    link,
    signal,
    (lobby) =>
      competitorsIn(lobby)
        .sort((a, b) => pointsOf(b, lobby) - pointsOf(a, lobby))
        .map((slot) => ({
          name: slot.name,
          look: lookOf(slot),
          score: pointsOf(slot, lobby),
          tags: tagsOf(slot, lobby, link.playerId),
        })),
    (players) => {
      // Forty heroes are too many to paint again each time that one of them gets ready.
      const spare = new Map(painted);
      painted = [];
      const portraitOf = (look: Look): HTMLElement => {
        const portrait = spare.get(look) ?? lazyHeroPortrait(look, 36);
        spare.delete(look);
        painted.push([look, portrait]);
        return portrait;
      };
      const rows = players.map(({ name, look, score, tags }) =>
        el(
          "li",
          {},
          el("i", { style: look ? { background: colorOf(look) } : {} }, look && portraitOf(look)),
          el("span", {}, el("bdi", {}, name), " ", el("small", {}, tags)),
          el("b", {}, String(score), el("small", {}, " ", phoneWords.pointsUnit({ points: score }))),
        ),
      );
      fill(list, ...rows);
    },
  );
  return list;
}
