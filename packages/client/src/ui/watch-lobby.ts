import type { Lobby } from "@romp/shared/protocol/lobby";
import type { Link } from "../net/link.ts";

/**
 * Calls `show` with the part of the lobby that `select` picks: now, and whenever that part changes.
 * Rebuilding only then keeps a button from being replaced under a finger each time anybody does anything.
 */
export function watchLobby<Part>(
  link: Link,
  signal: AbortSignal,
  select: (lobby: Lobby) => Part,
  show: (part: Part) => void,
): void {
  let shown: string | null = null;
  const update = (): void => {
    if (!link.lobby) return;
    const part = select(link.lobby);
    const key = JSON.stringify(part);
    if (key === shown) return;
    shown = key;
    show(part);
  };
  link.on("lobby_update", update, signal);
  // Which seat is ours is told after the first lobby.
  link.on("session:joined", update, signal);
  update();
}
