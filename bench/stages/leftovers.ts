/** What 2,000 sessions leave behind, once each has been created, joined and left. */
import { DOORS } from "../../packages/server/test/clients.ts";
import { figure, type Row } from "../row.ts";
import { type Subject, startSubject } from "../subject.ts";

const SESSIONS = 2000;

async function comeAndGo(server: Subject): Promise<void> {
  for (let count = 0; count < SESSIONS; count++) {
    const door = DOORS[count % 2];
    const display = await server.display(door);
    const phone = await server.phone(display, door);
    phone.send("leave");
    await display.closed;
    if (phone.closeCode === null) await phone.drop();
  }
}

export async function leftovers(): Promise<Row[]> {
  await using server = await startSubject("romp");
  // A first round compiles the code, which would otherwise count as growth.
  await comeAndGo(server);
  const before = await server.vitals("collected");
  await comeAndGo(server);
  const after = await server.vitals("collected");
  const { count } = JSON.parse(await server.admin("/debug"));
  const growth = figure(1000 * (after.heldMb - before.heldMb), "KB");
  return [
    { work: "Left by 2,000 sessions", measured: `${count} codes, ${after.timers - before.timers} timers, ${growth}` },
  ];
}
