import { describe, expect, test, vi } from "vitest";
import { DOORS, getReady } from "../../test/clients.ts";
import { ManualClock } from "../../test/manual-clock.ts";
import { startTestServer } from "../../test/test-server.ts";
import { Trickle } from "./trickle.ts";

const typesHeardBy = ({ heard }) => [...new Set(heard.map(({ type }) => type))].sort();

describe.each([...DOORS, "events"])("at the %s door", (door) => {
  test("the audience follows a Cup, votes and cheers, and hears nothing else", async () => {
    const server = await startTestServer();
    const display = await server.display("colyseus", { game: "cup" });
    const player = await server.phone(display);
    await display.ask("set_code_hidden", { hidden: true });
    await getReady(player);
    await server.advance(8100);
    const fan = await server.phone(display, door, { audience: true });
    expect(fan.welcome).toMatchObject({ audience: true, sessionCode: null });
    expect(fan.lobby.phase).toBe("playing");

    await display.ask("skip_game");
    await server.advance(1000);
    const [game] = fan.lobby.cup.choices;
    fan.send("vote_game", { game });
    fan.send("audience:back", { playerId: player.id });
    fan.send("audience:cheer", { kind: "star" });
    await server.advance(600);
    const backed = [{ playerId: player.id, count: 1 }];
    expect(display.last("audience:tally")).toEqual({ cheers: { star: 1 }, votes: { [game]: 1 }, backed });
    expect([display.lobby.audience, player.lobby.audience]).toEqual([1, 1]);
    await display.ask("next_round");
    await server.advance(1000);
    expect(fan.lobby.game).toBe(game);
    expect(typesHeardBy(fan)).toEqual(["audience:status", "lobby_update", "pong", "session:joined"]);
    expect(fan.room?.state?.lobby?.gameId).toBeUndefined();
  });

  test("one connection goes from the queue to a seat, back to the audience, and to a seat again", async () => {
    const server = await startTestServer();
    const display = await server.display("ws", { playerCount: 3 });
    const [stayer, other, leaver] = [
      await server.phone(display),
      await server.phone(display),
      await server.phone(display),
    ];
    await expect(server.phone(display, door)).rejects.toMatchObject({ code: "SESSION_FULL" });
    const fan = await server.phone(display, door, { audience: true, name: "Ada" });
    await fan.until(() => fan.last("audience:status")?.place === 1);
    await leaver.ask("leave");
    await fan.until(() => !fan.welcome.audience && fan.slot?.name === "Ada");
    expect(await getReady(fan)).toBeUndefined();

    await fan.ask("audience:join");
    expect(await fan.ask("phone:jump")).toBe("NOT_IN_SESSION");
    await other.ask("leave");
    await display.ask("set_player_count", { playerCount: 2 });
    await stayer.ask("set_name", { name: "Bo" });
    await fan.ask("audience:queue", { wantsSeat: true });
    await server.advance(1100);
    await stayer.ask("select_hero", { heroId: "tuck" });
    await server.settle();
    expect(fan.slot.connected).toBe(true);
    expect(fan.lobby).toEqual(display.lobby);
  });
});

test("past MAX_AUDIENCE a newcomer is told the limit, and an ending party closes its audience", async () => {
  const server = await startTestServer({ MAX_AUDIENCE: "1" });
  const display = await server.display();
  const [player, fan] = [await server.phone(display), await server.phone(display, "ws", { audience: true })];
  const refusal = { code: "SESSION_FULL", reason: "audienceFull", params: { max: 1 } };
  for (const door of DOORS)
    await expect(
      server.phone(display, door, { audience: true, ...(door === "colyseus" && { reasons: true }) }),
    ).rejects.toMatchObject(refusal);
  player.send("leave");
  expect(await fan.closed).toBe(4106);
});

test("a trickle does a few jobs in each turn, and one that is asked for twice once", () => {
  const clock = new ManualClock();
  const trickle = new Trickle(clock);
  const jobs = Array.from({ length: 100 }, () => vi.fn());
  for (const job of [...jobs, ...jobs]) trickle.add(job);
  clock.advance(1);
  expect(jobs.filter(({ mock }) => mock.calls.length > 0).length).toBe(5);
  clock.advance(100);
  expect(jobs.every(({ mock }) => mock.calls.length === 1)).toBe(true);
});
