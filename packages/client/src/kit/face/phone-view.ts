import type { Envelope } from "@romp/shared/kit/match";
import { lookOf } from "@romp/shared/looks";
import type { GameLink } from "../game-link.ts";
import type { Face, Person, PhoneView } from "./face.ts";
import { guarded } from "./faults.ts";

export function playersOf({ lobby }: GameLink): Person[] {
  return (lobby?.slots ?? []).flatMap(({ playerId, name, heroId, shade, playing }) =>
    playerId && heroId && playing ? { id: playerId, name, heroId, look: lookOf({ heroId, shade }) } : [],
  );
}

/** What a face makes of the last that this player was told. */
export function phoneViewOf(face: Face, link: GameLink): PhoneView {
  if (!link.view) return {};
  const { shown, round } = link.view.view as Envelope;
  const moment = { round, players: playersOf(link), playerId: link.playerId };
  return guarded(face, "phone", () => face.phone?.(shown, moment)) ?? {};
}
