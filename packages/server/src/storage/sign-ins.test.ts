import { execFile } from "node:child_process";
import { CLOSE } from "@romp/shared/protocol/codes";
import { SignJWT } from "jose";
import { expect, test } from "vitest";
import { newStore, onEachEngine } from "../../test/databases.ts";
import { dropIn, newIsland, PASSWORD, register } from "../../test/islands.ts";
import { ManualClock } from "../../test/manual-clock.ts";
import { SOURCE_ENTRY } from "../../test/server-process.ts";
import { startTestServer } from "../../test/test-server.ts";
import { SIGN_IN_CHECK_MS } from "../room/follow-sign-ins.ts";
import { DATABASE_WAIT_MS, SignIns } from "./sign-ins.ts";

const email = "ann@example.com";
const JWT_SECRET = "a secret";

function resetPassword({ dataDir, databaseUrl }, who, input) {
  const env = { ...process.env, DATA_DIR: dataDir, DATABASE_URL: databaseUrl ?? "" };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [SOURCE_ENTRY, "reset-password", who], { env }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, said: out + err }),
    );
    child.stdin.end(input);
  });
}

onEachEngine(({ createStore }) => {
  async function start() {
    const store = await createStore();
    const server = await startTestServer({ DATA_DIR: store.dataDir, DATABASE_URL: store.databaseUrl, JWT_SECRET });
    const login = (password) => server.http("/auth/login", { body: { email, password } });
    const answerTo = async (token) => (await server.http("/worlds", { token })).body.reason ?? "welcome";
    return { store, server, login, answerTo, token: await register(server) };
  }

  test("romp reset-password, beside a running server, ends every sign-in, a first-release token and a seat included", async () => {
    const { store, server, login, answerTo, token } = await start();
    const { accountId } = (await login(PASSWORD)).body;
    const released = await new SignJWT({ sub: accountId, exp: 2 ** 32 })
      .setProtectedHeader({ alg: "HS256" })
      .sign(Buffer.from(JWT_SECRET));
    const bob = await register(server, "bob@example.com");
    const display = await server.display("ws", await newIsland(server, released));
    const phone = await server.phone(display, "ws", { accountToken: released });
    expect((await dropIn(phone)).own.ownsWorld).toBe(true);

    expect(await resetPassword(store, " Ann@Example.com", " new pass phrase \r\n")).toMatchObject({ code: 0 });
    await server.advance(SIGN_IN_CHECK_MS);
    await expect.poll(() => server.advance(50).then(() => phone.closeCode)).toBe(CLOSE.tryAgain);
    const back = await server.phone(display, "ws", { token: phone.welcome.token });
    expect((await back.until(() => back.last("game:scene"))).scene.own.ownsWorld).toBe(false);
    expect(await Promise.all([token, released, bob].map(answerTo))).toEqual(["signInEnded", "signInEnded", "welcome"]);
    await expect(server.phone(display, "ws", { accountToken: token })).rejects.toMatchObject({ code: "AUTH_FAILED" });
    expect((await login(PASSWORD)).status).toBe(401);
    expect(await answerTo((await login(" new pass phrase ")).body.token)).toBe("welcome");
  });

  test("changing the password needs the old one, and leaves only the new token signed in", async () => {
    const { server, login, answerTo, token } = await start();
    const change = (password, newPassword) =>
      server.http("/auth/change-password", { token, body: { password, newPassword } });
    expect(await change("a guess", "battery staple")).toMatchObject({ status: 403, body: { reason: "wrongPassword" } });
    expect((await change(PASSWORD, "short")).body.reason).toBe("passwordTooShort");
    const { body } = await change(PASSWORD, "battery staple");
    expect([await answerTo(token), await answerTo(body.token)]).toEqual(["signInEnded", "welcome"]);
    expect([(await login(PASSWORD)).status, (await login("battery staple")).status]).toEqual([401, 200]);
  });

  test("deleting an account takes its worlds and its characters, and nobody else's", async () => {
    const { store, server, answerTo, token } = await start();
    const bobs = await newIsland(server, await register(server, "bob@example.com"));
    const display = await server.display("ws", bobs);
    await dropIn(await server.phone(display, "ws", { accountToken: token }));
    await dropIn(await server.phone(display, "ws", { deviceId: "pips-phone" }));
    await display.ask("select_game", await newIsland(server, token));
    await server.services.worlds.read(bobs.worldId);
    const remove = (password) => server.http("/auth/delete-account", { token, body: { password } });
    expect((await remove("a guess")).status).toBe(403);
    expect((await remove(PASSWORD)).body).toMatchObject({ reason: "accountInUse", params: { name: "Atoll" } });
    await display.ask("select_game", { game: "dash" });
    expect((await remove(PASSWORD)).status).toBe(200);

    expect(await answerTo(token)).toBe("accountGone");
    const db = await store.open();
    expect(await db.selectFrom("worlds").select("id").execute()).toEqual([{ id: bobs.worldId }]);
    expect(await db.selectFrom("characters").select("id").execute()).toEqual([
      { id: expect.stringMatching(/^device/) },
    ]);
    expect(await answerTo(await register(server))).toBe("welcome");
  });

  test("while the database fails a signed-in phone still joins a race, and a sign-in known to have ended does not", async () => {
    const { store, server, token } = await start();
    const body = { password: PASSWORD, newPassword: "battery staple" };
    const fresh = (await server.http("/auth/change-password", { token, body })).body.token;
    await store.run("alter table accounts rename to accounts_away");
    const display = await server.display();
    await server.phone(display, "ws", { accountToken: fresh });
    expect(server.roomOf(display).session.seats[0].accountId).not.toBeNull();
    await expect(server.phone(display, "ws", { accountToken: token })).rejects.toMatchObject({ code: "AUTH_FAILED" });
  });
});

test("a database that never answers holds a signed-in phone up for a second", async () => {
  const db = await newStore().open();
  const clock = new ManualClock();
  const signIns = new SignIns(db, JWT_SECRET, clock);
  const { token } = await signIns.issue({ id: "ann", generation: 0 });
  // SQLite has one connection, so every query now waits.
  const blocker = await db.startTransaction().execute();
  const verifying = signIns.verifyOrTrust(token);
  await expect.poll(() => clock.pendingTimers).toBe(1);
  clock.advance(DATABASE_WAIT_MS);
  expect(await verifying).toBe("ann");
  await blocker.rollback().execute();
});

test("romp reset-password says why it changed nothing", async () => {
  const store = newStore();
  const failure = (said) => ({ code: 1, said: expect.stringContaining(said) });
  expect(await resetPassword(store, email, "long enough")).toEqual(failure("There is no database"));
  await store.open();
  expect(await resetPassword(store, email, "")).toEqual(failure("No password was given"));
  expect(await resetPassword(store, email, "short\n")).toEqual(failure("at least 8 characters"));
  expect(await resetPassword(store, email, "long enough")).toEqual(failure("has no account"));
});
