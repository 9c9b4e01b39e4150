import { describe, expect, test } from "vitest";
import { DOORS, getReady } from "../../test/clients.ts";
import { startTestServer } from "../../test/test-server.ts";

describe.each(DOORS)("with the display at the %s door", (door) => {
  test("phones at both doors join by code, pick heroes, race and see who won", async () => {
    const server = await startTestServer();
    const display = await server.display(door);
    const { sessionCode, sessionId, joinUrl } = display.welcome;
    expect(joinUrl).toBe(`http://romp.test/play/${sessionId}`);
    const quick = await server.enter("colyseus", "phone:join", { sessionCode, name: "Quick" });
    const slow = await server.enter("ws", "phone:join", { sessionCode, name: "Slow" });
    for (const phone of [quick, slow]) await getReady(phone);
    await server.settle();
    expect(display.lobby).toMatchObject({ phase: "countdown", ownerId: quick.id, hostId: quick.id });

    await server.advance(3100);
    for (const client of [display, quick, slow]) expect(client.all("game_started")).toEqual([{ game: "dash" }]);
    while (display.lobby.phase === "playing") {
      quick.send("phone:running_state", { intensity: 1 });
      slow.send("phone:running_state", { intensity: 0.5 });
      await server.advance(250);
    }

    const { standings } = display.last("game:over");
    expect(standings.map(({ name, place }) => [name, place])).toEqual([
      ["Quick", 1],
      ["Slow", 2],
    ]);
    for (const phone of [quick, slow]) {
      expect(phone.last("game:over").standings).toEqual(standings);
      expect(phone.all("game:state")).toEqual([]);
      expect(phone.all("input:state")).toEqual([]);
    }
    const [first, second] = display.last("game:state").players;
    expect(first.distance).toBeGreaterThan(second.distance);

    await server.advance(20_100);
    expect(display.lobby.phase).toBe("lobby");
    expect(display.lobby.slots.map(({ name, ready }) => [name, ready])).toEqual([
      ["Quick", false],
      ["Slow", false],
    ]);
    expect(quick.lobby).toEqual(slow.lobby);
    expect(server.logs.filter(({ level }) => level >= 40)).toEqual([]);
  });
});
