import { once } from "node:events";
import { CLOSE } from "@romp/shared/protocol/codes";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { DOORS } from "../test/clients.ts";
import { startTestServer } from "../test/test-server.ts";
import { JOIN_WITHIN_MS, MAX_UNJOINED_PER_ADDRESS } from "./gateway/gateway.ts";
import { WRONG_CODE_BURST, WRONG_CODE_CROWD_BURST, WRONG_CODE_EVERY_S } from "./room/codes.ts";

const from = (address) => ({ headers: { "x-forwarded-for": address } });

/** A raw socket in a Colyseus room, for frames that colyseus.js would never send. */
async function rawRoomSocket(server, options) {
  const { processId, roomId, sessionId } = (await server.http("/matchmake/create/party", { body: {} })).body;
  return new WebSocket(`${server.url}/${processId}/${roomId}?sessionId=${sessionId}`, options);
}

describe("origins", () => {
  test.each([
    [undefined, true],
    ["own", true],
    ["http://romp.test", true],
    ["https://games.example.com", true],
    ["https://example.com.evil.test", false],
    ["https://evilexample.com", false],
    ["http://games.example.com", false],
    ["null", false],
  ])("a page on %s may connect: %s", async (page, isWelcome) => {
    const server = await startTestServer({ ALLOWED_ORIGINS: "https://*.example.com" });
    const origin = page === "own" ? server.url : page;
    const { status, headers } = await server.http("/matchmake/create/party", {
      body: {},
      headers: origin && { origin },
    });
    expect(status).toBe(isWelcome ? 200 : 403);
    expect(headers.get("access-control-allow-origin")).toBe(isWelcome ? (origin ?? null) : null);
    for (const open of [() => new WebSocket(`${server.url}/ws`, { origin }), () => rawRoomSocket(server, { origin })]) {
      const outcome = await once(await open(), "open").catch(({ message }) => message);
      expect(outcome).toEqual(isWelcome ? [] : expect.stringContaining("403"));
    }
  });
});

describe("HTTP", () => {
  test("answers with security headers, and JSON errors that name the cause", async () => {
    const server = await startTestServer();
    const health = await server.http("/healthz");
    expect(health.body).toEqual({ ok: true });
    expect(health.headers.get("content-security-policy")).toContain("script-src 'self'");
    expect(health.headers.get("x-content-type-options")).toBe("nosniff");
    expect(await server.http("/matchmake/create/party", { body: { name: "x".repeat(5000) } })).toMatchObject({
      status: 413,
    });
    expect(await server.http("/auth/login", { body: "{" })).toMatchObject({
      status: 400,
      body: { code: "VALIDATION_ERROR" },
    });
    expect(await server.http("/nowhere")).toMatchObject({ status: 404, body: { code: "NOT_FOUND" } });
  });

  test.each(["join/party", "joinOrCreate/party", "create/other"])("matchmaking has no %s", async (route) => {
    const server = await startTestServer();
    await server.display();
    expect((await server.http(`/matchmake/${route}`, { body: {} })).status).toBe(404);
    expect(await server.sessionIds()).toHaveLength(1);
  });
});

describe("codes", () => {
  test("wrong ones are throttled across every way in, for that address only, and a link still works", async () => {
    const server = await startTestServer({ TRUST_PROXY: "1" });
    const display = await server.display();
    const { sessionCode, sessionId } = display.welcome;
    const sweeper = from("2001:db8::1");
    const ways = [
      async (code, who) => (await server.http(`/sessions/${code}`, who)).body.code,
      ...DOORS.map(
        (door) => (code, who) =>
          server.enter(door, "phone:join", { sessionCode: code }, who).catch((error) => error.code),
      ),
    ];
    for (let n = 0; n <= WRONG_CODE_BURST; n++)
      expect(await ways[n % 3](`${sessionCode}${n}`, sweeper)).toBe("SESSION_NOT_FOUND");
    for (const way of ways) expect(await way(sessionCode, from("2001:db8::2"))).toBe("RATE_LIMITED");
    expect((await server.enter("ws", "phone:join", { sessionId }, sweeper)).slot).toBeDefined();
    expect((await server.http(`/sessions/${sessionCode}`, from("203.0.113.9"))).body).toEqual({ sessionId });
    vi.setSystemTime(Date.now() + WRONG_CODE_EVERY_S * 1000 + 1);
    onTestFinished(() => vi.useRealTimers());
    expect((await server.http(`/sessions/${sessionCode}`, sweeper)).status).toBe(200);
  });

  test("a houseful behind one address, every third mistyping first, never trips it", async () => {
    const server = await startTestServer();
    const { sessionCode } = (await server.display()).welcome;
    const typed = Array.from({ length: 100 }, (_, guest) =>
      guest % 3 ? [sessionCode] : [`${sessionCode}9`, sessionCode],
    );
    const answers = await Promise.all(typed.flat().map((code) => server.http(`/sessions/${code}`)));
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(100);
  });

  test.each([
    ["its own screen", "203.0.113.7"],
    ["one who scanned", "198.51.100.1"],
  ])("after %s, a class behind one address all get in at once, each mistyping four times", async (_, screenAt) => {
    const server = await startTestServer({ TRUST_PROXY: "1" });
    const school = from("203.0.113.7");
    const display = await server.enter("ws", "display:create_session", { game: "cup" }, from(screenAt));
    const { sessionCode, sessionId } = display.welcome;
    const scanners = screenAt === "203.0.113.7" ? 0 : 1;
    if (scanners) await server.enter("ws", "phone:join", { sessionId }, school);
    const type = async (code) => (await server.http(`/sessions/${code}`, school)).body;
    const pupil = async (_, index) => {
      for (let slip = 0; slip < 4; slip++) expect((await type(`${sessionCode}${slip}`)).code).toBe("SESSION_NOT_FOUND");
      await server.enter(DOORS[index % DOORS.length], "phone:join", await type(sessionCode), school);
    };
    await Promise.all(Array.from({ length: 40 - scanners }, pupil));
    await display.until(() => display.lobby.slots.length === 40);
  });

  test("an address that starts a party for a crowd still cannot sweep", async () => {
    const server = await startTestServer();
    const { sessionCode } = (await server.enter("ws", "display:create_session", { game: "cup" })).welcome;
    let answered = 0;
    while ((await server.http(`/sessions/${sessionCode}9`)).status === 404) answered++;
    expect(answered).toBe(WRONG_CODE_BURST + WRONG_CODE_CROWD_BURST + 1);
    await server.enter("ws", "display:create_session", { game: "cup" });
    expect((await server.http(`/sessions/${sessionCode}`)).status).toBe(429);
  });

  test("they are unique, and gain a digit once 1% are in use", async () => {
    const server = await startTestServer({ MAX_SESSIONS_PER_IP: "200" });
    const codes = [];
    while (codes.length < 101) codes.push((await server.display()).welcome.sessionCode);
    expect(new Set(codes).size).toBe(101);
    expect(codes.map(({ length }) => length)).toEqual([...Array(100).fill(4), 5]);
  });
});

describe("caps", () => {
  test("sessions are capped for each address and in total, even in a burst", async () => {
    const server = await startTestServer({ TRUST_PROXY: "1", MAX_SESSIONS: "3", MAX_SESSIONS_PER_IP: "2" });
    const burst = async (address) => {
      const tries = await Promise.allSettled(
        [...DOORS, ...DOORS].map((door) => server.display(door, {}, from(address))),
      );
      return tries.map(({ reason }) => reason?.code ?? "made").sort();
    };
    expect(await burst("203.0.113.1")).toEqual(["SERVER_FULL", "SERVER_FULL", "made", "made"]);
    expect(await burst("203.0.113.2")).toEqual(["SERVER_FULL", "SERVER_FULL", "SERVER_FULL", "made"]);
  });

  test("a forwarded address counts for nothing unless the proxy is trusted", async () => {
    const server = await startTestServer({ MAX_SESSIONS_PER_IP: "1" });
    await server.display("ws", {}, from("203.0.113.1"));
    await expect(server.display("ws", {}, from("203.0.113.2"))).rejects.toMatchObject({ code: "SERVER_FULL" });
  });

  test("sockets that join nothing are capped, and closed in time", async () => {
    const server = await startTestServer();
    const display = await server.display();
    const idlers = await Promise.all(Array.from({ length: MAX_UNJOINED_PER_ADDRESS }, () => server.socket()));
    expect(await (await server.socket()).closed).toBe(CLOSE.tryAgain);
    await server.advance(JOIN_WITHIN_MS);
    expect(new Set(await Promise.all(idlers.map(({ closed }) => closed)))).toEqual(new Set([CLOSE.neverJoined]));
    expect(display.closeCode).toBeNull();
  });

  test.each(DOORS)("at the %s door, a frame over 4 KB closes only its sender, with 1009", async (door) => {
    const server = await startTestServer();
    const display = await server.display(door);
    const phone = await server.phone(display, door);
    phone.send("set_name", { name: "x".repeat(4097) });
    expect(await phone.closed).toBe(1009);
    expect(await display.ask("ping")).toBeUndefined();
  });

  test("a client that stops reading is dropped before its buffer grows", async () => {
    const server = await startTestServer();
    const display = await server.display();
    for (let count = 0; count < 8; count++) await server.phone(display);
    display.socket.pause();
    const party = server.roomOf(display);
    const isWatching = async () => {
      server.clock.advance(5000);
      return party.session.displays.length > 0;
    };
    await expect.poll(isWatching, { interval: 1 }).toBe(false);
    expect(party.session.ended).toBe(false);
  });
});
