import { expect, test } from "vitest";
import { DOORS } from "../../test/clients.ts";
import { startTestServer } from "../../test/test-server.ts";

test("sessions that have ended leave no code, room or timer behind", async () => {
  const server = await startTestServer();
  const timersAtRest = server.clock.pendingTimers;
  for (let count = 0; count < 60; count++) {
    const display = await server.display(DOORS[count % 2]);
    if (count % 3 === 0) await display.drop();
    else {
      const phone = await server.phone(display, DOORS[count % 2]);
      phone.send("leave");
      await display.closed;
      await phone.drop();
    }
    await expect.poll(() => server.roomOf(display)?.report().connections ?? 0).toBe(0);
    server.clock.jump(60_000);
  }
  await expect.poll(() => server.sessionIds()).toEqual([]);
  await expect.poll(() => server.services.directory.count()).toBe(0);
  await expect.poll(() => server.clock.pendingTimers).toBe(timersAtRest);
});
