import { CLOSE } from "@romp/shared/protocol/codes";
import { HANDOVER_MS } from "@romp/shared/session/identity";
import { describe, expect, test } from "vitest";
import { DOORS } from "../../test/clients.ts";
import { dropIn, newIsland, register } from "../../test/islands.ts";
import { startTestServer } from "../../test/test-server.ts";

const idIn = (url) => ({ sessionId: url.split("/").at(-1) });

describe.each(DOORS)("at the %s door", (door) => {
  test("with the code hidden, nothing that a watcher learns seats a phone, and the host's ways in all do", async () => {
    const server = await startTestServer();
    const display = await server.display(door);
    const { sessionId, sessionCode } = display.welcome;
    await display.ask("set_code_hidden", { hidden: true });
    const early = await server.phone({ sessionId }, door, { deviceId: "early" });
    const watcher = await server.watcher({ sessionId }, door);
    const reservation = await server.http(`/matchmake/joinById/${sessionId}`, { body: { role: "display" } });
    await early.ask("request_links");
    await server.settle();

    const { joinUrl, watchUrl } = early.last("links");
    expect(watchUrl).toBe(`http://romp.test/watch/${sessionId}`);
    const learnt = JSON.stringify([watcher.heard, watcher.room?.roomId, reservation.body]);
    expect(learnt).not.toContain("~");
    expect(learnt).not.toContain(`"${sessionCode}"`);
    for (const id of [watcher.welcome.sessionId, watcher.lobby.gameId, reservation.body.roomId, `${sessionId}~guess`]) {
      await expect(server.phone({ sessionId: id }, door)).rejects.toMatchObject({ code: "FORBIDDEN" });
    }

    const looked = (await server.http(`/sessions/${sessionCode}`)).body;
    const ways = [display.welcome, idIn(display.welcome.joinUrl), idIn(joinUrl), looked, { sessionId: sessionCode }];
    for (const way of ways) expect((await server.phone(way, door)).slot.connected).toBe(true);
    expect((await server.phone({ sessionId }, door, { deviceId: "early" })).id).toBe(early.id);

    await display.ask("set_code_hidden", { hidden: false });
    expect(display.welcome.sessionId).toBe(sessionId);
    expect((await server.phone({ sessionId }, door)).slot.connected).toBe(true);
  });

  test("a link to watch is none to play from the moment that the host has it", async () => {
    const server = await startTestServer();
    const host = await server.phone(await server.display(door), door);
    await host.ask("set_code_hidden", { hidden: true });
    await host.ask("request_links");
    await expect(server.phone(idIn(host.last("links").watchUrl), door)).rejects.toMatchObject({ code: "FORBIDDEN" });
  });

  async function handoverOf(phone) {
    await phone.ask("request_handover");
    return phone.last("handover");
  }

  test("a handover moves a seat once, in time, and never someone who has their own", async () => {
    const server = await startTestServer();
    const display = await server.display(door);
    const [ada, bob] = [await server.phone(display, door), await server.phone(display, door, { deviceId: "bob" })];
    const handover = await handoverOf(ada);
    expect((await server.phone(display, door, { ...handover, deviceId: "bob" })).id).toBe(bob.id);
    const moved = await server.phone(display, door, { ...handover, deviceId: "secure" });
    expect([moved.id, await ada.closed]).toEqual([ada.id, CLOSE.replaced]);
    await expect(server.phone(display, door, handover)).rejects.toMatchObject({ code: "INVALID_TOKEN" });
    // As when the first answer is lost.
    const again = await server.phone(display, door, { ...handover, deviceId: "secure" });
    expect(again.id).toBe(ada.id);

    const late = await handoverOf(again);
    await server.advance(HANDOVER_MS);
    await expect(server.phone(display, door, late)).rejects.toMatchObject({ code: "INVALID_TOKEN" });
  });

  test("whoever passes on a handover does not get the account of whoever uses it", async () => {
    const server = await startTestServer();
    const island = await newIsland(server, await register(server));
    const display = await server.display(door, island);
    const giver = await server.phone(display, door, { deviceId: "giver" });
    await dropIn(giver);
    const ann = { deviceId: "ann", accountToken: island.accountToken };
    const taker = await server.phone(display, door, { ...(await handoverOf(giver)), ...ann });
    const expectDead = ({ welcome: { token } }) =>
      expect(server.phone(display, door, { token })).rejects.toMatchObject({ code: "INVALID_TOKEN" });
    await expectDead(giver);
    const back = await server.phone(display, door, { deviceId: "giver" });
    expect((await back.until(() => back.last("game:scene"))).scene.own.ownsWorld).toBe(false);
    await expectDead(taker);
    await server.phone(display, door, ann);
    await expectDead(back);
  });

  test("one device that knocks from two tabs is one person at the door", async () => {
    const server = await startTestServer();
    const display = await server.display(door);
    await display.ask("set_admission", { admission: "ask" });
    const first = await server.phone(display, door, { deviceId: "pip" });
    const second = await server.phone(display, door, { deviceId: "pip" });
    expect(await first.closed).toBe(CLOSE.replaced);
    await server.phone(display, door);
    await server.phone(display, door);
    await display.sync();
    expect(display.lobby.applicants).toHaveLength(3);
    await display.ask("admit_player", { playerId: second.id });
    await second.until(({ slot }) => slot?.connected);
    expect(display.lobby.slots).toHaveLength(1);
  });
});
