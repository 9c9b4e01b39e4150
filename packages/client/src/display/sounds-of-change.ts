import type { Lobby } from "@romp/shared/protocol/lobby";
import type { Effect } from "../kit/sound/effects.ts";

const CARD_COUNTED_FROM = 3;

/** A Cup's card is for practice, until its last seconds. */
export function isCounting({ phase, paused, secondsLeft, cup }: Lobby): boolean {
  if (secondsLeft === null || (cup?.stage === "card" && secondsLeft > CARD_COUNTED_FROM)) return false;
  return phase === "countdown" || paused;
}

/** The match has just started, or just resumed. */
export function isOff(before: Lobby, after: Lobby): boolean {
  return isCounting(before) && after.phase === "playing" && !after.paused;
}

/** What the room should hear when one lobby follows another. */
export function soundsOfChange(before: Lobby, after: Lobby): Effect[] {
  if (before.gameId !== after.gameId) return [];
  const effects = new Set<Effect>();
  const seated = new Map(before.slots.filter((slot) => slot.playerId).map((slot) => [slot.playerId, slot]));
  for (const { playerId, heroId, ready, bot, vote } of after.slots.filter((slot) => slot.playerId)) {
    const was = seated.get(playerId);
    seated.delete(playerId);
    if (!was) effects.add("join");
    else if (ready && !was.ready && !bot) effects.add("ready");
    else if (heroId !== was.heroId || (vote && vote !== was.vote)) effects.add("pick");
  }
  if (seated.size > 0) effects.add("leave");
  if (after.applicants.length > before.applicants.length) effects.add("cue");
  if (isCounting(after) && (!isCounting(before) || after.secondsLeft !== before.secondsLeft)) effects.add("count");
  if (isOff(before, after)) effects.add("go");
  return [...effects];
}
