/** What an owner and their guests do, against a server in this process or in another. */
import { distanceM, type Point, type Tile, tileAt } from "@romp/shared/games/island/grid";
import type { Move } from "@romp/shared/games/island/movement";
import type { IslandEvent, IslandRow, IslandScene } from "@romp/shared/games/island/view";
import type { GameFrame } from "@romp/shared/protocol/server-messages";
import { getReady, type TestClient } from "./clients.ts";

/** Only a server in this process has a clock to advance. */
type Server = { url: string; advance?: (ms: number) => Promise<void> };
type Opening = { game: "island"; worldId: string; accountToken: string };
type Arrival = IslandScene & { own: NonNullable<IslandScene["own"]> };

export const PASSWORD = "correct horse";

export async function post<Reply>(server: Server, path: string, body: object, token?: string): Promise<Reply> {
  const response = await fetch(server.url + path, {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

export async function register(server: Server, email = "ann@example.com"): Promise<string> {
  return (await post<{ token: string }>(server, "/auth/register", { email, password: PASSWORD })).token;
}

/** Makes a world, and gives the data that opens it. */
export async function newIsland(server: Server, accountToken: string, name = "Atoll"): Promise<Opening> {
  const { world } = await post<{ world: { id: string } }>(server, "/worlds", { name }, accountToken);
  return { game: "island", worldId: world.id, accountToken };
}

/** Taps Ready, and gives the scene that the player arrives in. */
export async function dropIn(phone: TestClient): Promise<Arrival> {
  const from = phone.all("game:scene").length;
  await getReady(phone);
  const scenes = (): IslandScene[] => phone.all("game:scene").map(({ scene }) => scene as IslandScene);
  return phone.until(() => scenes().find((scene, index): scene is Arrival => index >= from && scene.own !== null));
}

/** Swaps the path under a new arrival for a lantern, which costs 3 of their 10 shells. Gives its tile. */
export async function buildLantern(server: Server, phone: TestClient, { x, y }: Point): Promise<Tile> {
  phone.send("phone:remove", { x, y });
  phone.send("phone:build", { piece: "lantern", x, y });
  await server.advance?.(100);
  const isLantern = (event: IslandEvent): boolean => event.type === "built" && event.piece === "lantern";
  await phone.until(() => (phone.all("game:event") as IslandEvent[]).some(isLantern));
  return tileAt(x, y);
}

/** A step round a circle that stays inside the clearing, and changes both x and y. */
export function circling(seq: number, runner = 0): Move {
  const angle = runner + seq / 20;
  return { seq, x: Math.cos(angle), y: Math.sin(angle), gait: "run" };
}

/** The length of a player's trail through these frames. */
export function groundCoveredM(frames: GameFrame[], { id }: TestClient): number {
  const trail = frames.flatMap(({ players }) => (players as IslandRow[]).filter(({ playerId }) => playerId === id));
  return trail.reduce((sum, at, index) => sum + distanceM(trail[index - 1] ?? at, at), 0);
}
