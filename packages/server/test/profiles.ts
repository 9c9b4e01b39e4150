import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { getReady } from "./clients.ts";

export async function profilesOf(client) {
  await client.ask("profile:list");
  return client.last("profiles");
}

/** Gives its id. */
export async function newProfile(client, name, more = {}) {
  await client.ask("profile:create", { name, ...more });
  return client.last("profiles").profiles.find((profile) => profile.name === name.trim()).id;
}

export async function readProfile(client, profileId, roomKey?) {
  return (await client.ask("profile:read", { profileId, roomKey })) ?? client.last("profile").profile;
}

/** Runs a whole race at one pace, and gives the runner's standing. */
export async function race(server, phone, intensity = 0.8) {
  await getReady(phone);
  while (phone.lobby.phase !== "playing") await server.advance(1000);
  while (phone.lobby.phase === "playing") {
    phone.send("phone:input", { intensity, graceMs: 2000 });
    await server.advance(2000);
  }
  return phone.last("game:over").standings.find(({ playerId }) => playerId === phone.id);
}

/** All that a test server has stored of profiles. */
export function rowsIn({ services }) {
  using database = new DatabaseSync(join(services.settings.DATA_DIR, "romp.sqlite"), { readOnly: true });
  const tables = ["profiles", "profile_days", "profile_bests"];
  return tables.flatMap((table) => database.prepare(`select * from ${table}`).all());
}
