import { gameClient } from "../games/offer.ts";
import type { Sound } from "../kit/sound/sound.ts";
import type { Tune } from "../kit/sound/tunes.ts";
import type { DisplayLink } from "../net/display-link.ts";
import type { TriedMoves } from "./lobby/tried-moves.ts";
import { isCounting, soundsOfChange } from "./sounds-of-change.ts";

/** The music, and every effect that is not a game's own. */
export function playSoundtrack(link: DisplayLink, sound: Sound, tried: TriedMoves): void {
  let before = link.lobby;
  let tune: Tune | null = null;
  link.on("lobby_update", ({ lobby }) => {
    if (before) for (const effect of soundsOfChange(before, lobby)) sound.play(effect);
    before = lobby;
    const isQuiet = lobby.paused || isCounting(lobby);
    const between = lobby.cup?.stage === "cool_down" ? "island" : "lobby";
    const next = isQuiet ? null : lobby.phase === "playing" ? (gameClient(lobby.game)?.tune ?? null) : between;
    // A kit game has no `tune` here, and conducts its own between these changes.
    if (next !== tune) sound.music(next);
    tune = next;
  });

  const isPractice = (): boolean => link.lobby?.phase === "lobby" || link.lobby?.phase === "countdown";
  link.on("input:event", ({ type }) => isPractice() && sound.play(type));
  tried.on("tried", () => isPractice() && sound.play("tick"));
  link.on("error", () => sound.play("error"));
}
