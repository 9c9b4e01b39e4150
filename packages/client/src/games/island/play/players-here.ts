import type { IslandEvent, IslandRow, IslandScene } from "@romp/shared/games/island/view";
import type { GameLink } from "../../../kit/index.ts";
import { OwnPlayer } from "./own-player.ts";

const here = new Map<string, OwnPlayer>();

/** Who plays on this page, by player id: one on a phone, and any number at a display. The scene draws them predicted. */
export const PLAYERS_HERE: ReadonlyMap<string, OwnPlayer> = here;

/** Ties a seat's player to its link until `signal` aborts. Null for a seat that has not dropped in. */
export function playHere(link: GameLink, scene: IslandScene | null, signal: AbortSignal): OwnPlayer | null {
  const { playerId } = link;
  if (!scene?.own || playerId === null) return null;
  const player = new OwnPlayer(playerId, scene, scene.own, (type, data) => link.send(type, data));
  link.on("game:event", (event) => player.hearEvent(event as IslandEvent, performance.now()), signal);
  link.on("game:state", ({ players }) => player.hearFrame(players as IslandRow[], performance.now()), signal);
  here.set(playerId, player);
  signal.addEventListener("abort", () => here.get(playerId) === player && here.delete(playerId));
  return player;
}
