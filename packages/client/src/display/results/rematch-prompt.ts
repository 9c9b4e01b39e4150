import type { Lobby } from "@romp/shared/protocol/lobby";

export function rematchPrompt({ slots, secondsLeft }: Lobby): { call: string; detail: string } {
  const people = slots.filter(({ connected, bot }) => connected && !bot);
  const ready = people.filter((slot) => slot.ready).length;
  return {
    call: ready > 0 ? `${ready} of ${people.length} ready` : "Rematch? Tap Ready!",
    detail: `Back to the lobby in ${secondsLeft ?? 0}`,
  };
}
