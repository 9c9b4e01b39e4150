import { getReady } from "../../packages/server/test/clients.ts";

async function post(url, body, token = "") {
  const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

/** A new account with a new world: what `select_game` and `display:create_session` need to open it. */
export async function newIsland({ url }, name = "Coconut Cove") {
  const email = `${crypto.randomUUID()}@example.com`;
  const { token } = await post(`${url}/auth/register`, { email, password: "sandy toes 42", displayName: "Maya" });
  const { world } = await post(`${url}/worlds`, { name }, token);
  return { game: "island", worldId: world.id, accountToken: token };
}

/** Picks a hero and taps Ready. Resolves with the player's scene. */
export async function dropIn(phone) {
  await getReady(phone);
  return phone.until(() => phone.last("game:scene")?.scene.own && phone.last("game:scene").scene);
}

/** A step round a circle that stays inside the clearing, and changes both x and y. */
export function circling(seq, runner) {
  const angle = runner + seq / 20;
  return { seq, x: Math.cos(angle), y: Math.sin(angle), gait: "run" };
}

/** Returns a function that tells how many bytes of messages a colyseus.js client has been sent since. */
export function countBytes({ room }) {
  let bytes = 0;
  room.connection.transport.ws.addEventListener("message", ({ data }) => {
    // A test server pings far more often than a page does, to keep its clock in step.
    if (!Buffer.from(data).includes("pong")) bytes += data.byteLength;
  });
  return () => bytes;
}
