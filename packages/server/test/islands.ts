/** What an owner and their guests do, against a server in this process or in another. */
import { tileAt } from "@romp/shared/games/island/grid";
import { getReady } from "./clients.ts";

export const PASSWORD = "correct horse";

export async function post(server, path, body, token?) {
  const response = await fetch(server.url + path, {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

export async function register(server, email = "ann@example.com") {
  return (await post(server, "/auth/register", { email, password: PASSWORD })).token;
}

/** Makes a world, and gives the data that opens it. */
export async function newIsland(server, accountToken, name = "Atoll") {
  const { world } = await post(server, "/worlds", { name }, accountToken);
  return { game: "island", worldId: world.id, accountToken };
}

/** Taps Ready, and gives the scene that the player arrives in. */
export async function dropIn(phone) {
  const from = phone.heard.length;
  await getReady(phone);
  const arrival = () => phone.heard.slice(from).find(({ type, data }) => type === "game:scene" && data.scene.own);
  return (await phone.until(arrival)).data.scene;
}

/** Swaps the path under a new arrival for a lantern, which costs 3 of their 10 shells. Gives its tile. */
export async function buildLantern(server, phone, { x, y }) {
  phone.send("phone:remove", { x, y });
  phone.send("phone:build", { piece: "lantern", x, y });
  await server.advance?.(100);
  await phone.until(() => phone.all("game:event").some(({ piece }) => piece === "lantern"));
  return tileAt(x, y);
}
