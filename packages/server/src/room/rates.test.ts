import { EASY_POSTURE } from "@romp/shared/input/moves";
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

test.for(DOORS)("a display at the %s door follows a posture there and back", async (door) => {
  const server = await startTestServer();
  const display = await server.display(door);
  const phone = await server.phone(display);
  const posture = { arms: { left: "up", right: "down" }, aim: { x: -0.25, y: 1 }, motion: 0.4 };
  phone.send("phone:input", posture);
  await server.settle();
  expect(display.last("input:state")).toMatchObject(posture);

  await server.advance(500);
  const { arms, aim, motion } = display.last("input:state");
  // JSON leaves out what is at rest.
  expect({ arms, aim, motion }).toEqual(door === "ws" ? {} : EASY_POSTURE);
  expect(await phone.ask("phone:input", { aim: { x: 2, y: 0 } })).toBe("INVALID_PAYLOAD");
  expect(await phone.ask("phone:choice", { index: 4 })).toBe("INVALID_PAYLOAD");
});
