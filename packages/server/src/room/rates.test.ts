import { expect, test } from "vitest";
import { DOORS, getReady } from "../../test/clients.ts";
import { startTestServer } from "../../test/test-server.ts";

test.for(["dash", "tug"])("%s's rows go out at 15 Hz, input at /ws on every tick, and edges at once", async (game) => {
  const server = await startTestServer();
  for (const door of DOORS) {
    const display = await server.display(door, { game, playerCount: 1 });
    const phone = await server.phone(display);
    await getReady(phone);
    // Past the countdown, and between two ticks, so that a second holds a whole number of them.
    await server.advance(3110);
    display.heard.length = 0;
    await server.advance(1000);
    expect(display.all("game:state")).toHaveLength(15);
    if (door === "ws") expect(display.all("input:state")).toHaveLength(30);

    phone.send("phone:input", { intensity: 0.8, lane: 1 });
    await server.settle();
    expect(display.last("input:state")).toMatchObject({ playerId: phone.id, running: true, lane: 1 });
  }
});
