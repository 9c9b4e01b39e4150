import { SignJWT, UnsecuredJWT } from "jose";
import { expect, onTestFinished, test, vi } from "vitest";
import { newStore, onEachEngine } from "../../test/databases.ts";
import { ManualClock } from "../../test/manual-clock.ts";
import { Accounts } from "./accounts.ts";
import { ATTEMPTS, Attempts } from "./attempts.ts";
import { MAX_WAITING_HASHES, Passwords } from "./passwords.ts";

const DAY_MS = 86_400_000;
const ann = { email: "ann@example.com", password: "crème brûlée" };
const refusalOf = (promise) =>
  promise.then(
    () => null,
    ({ code, message }) => ({ code, message }),
  );

async function setUp(store) {
  const db = await store.open();
  const clock = new ManualClock();
  return { db, clock, accounts: new Accounts({ db, clock, jwtSecret: "a secret" }) };
}

onEachEngine(({ createStore }) => {
  test("a password signs in however its accents are encoded, and is not stored", async () => {
    const { db, accounts } = await setUp(await createStore());
    const { accountId } = await accounts.register(ann, "home");
    const { token } = await accounts.login({ ...ann, password: ann.password.normalize("NFD") }, "home");
    expect(await accounts.accountIdOf(token)).toBe(accountId);
    expect(JSON.stringify(await db.selectFrom("accounts").selectAll().execute())).not.toContain(ann.password);
  });

  test("two registrations of one email at once make one account", async () => {
    const { accounts } = await setUp(await createStore());
    const refusals = await Promise.all([1, 2].map(() => refusalOf(accounts.register(ann, "home"))));
    expect(refusals.filter(Boolean)).toMatchObject([{ code: "CONFLICT" }]);
  });

  test("a sign-in fails the same way for every cause", async () => {
    const { accounts } = await setUp(await createStore());
    await accounts.register(ann, "home");
    for (const slip of [
      { password: "not the password" },
      { password: "" },
      { email: "bob@example.com" },
      { email: "\0" },
    ]) {
      expect(await refusalOf(accounts.login({ ...ann, ...slip }, "home"))).toEqual({
        code: "AUTH_FAILED",
        message: "The email or password is wrong.",
      });
    }
  });
});

test("a token lasts seven days", async () => {
  const { clock, accounts } = await setUp(newStore());
  const { token, accountId } = await accounts.register(ann, "home");
  clock.advance(7 * DAY_MS - 1000);
  expect(await accounts.accountIdOf(token)).toBe(accountId);
  clock.advance(1000);
  await expect(accounts.accountIdOf(token)).rejects.toMatchObject({ code: "AUTH_FAILED" });
});

test("a token that this server did not sign is refused", async () => {
  const { accounts } = await setUp(newStore());
  const claims = { sub: "ann", exp: 2 ** 32 };
  const foreign = await new SignJWT(claims).setProtectedHeader({ alg: "HS256" }).sign(Buffer.from("another secret"));
  for (const token of [undefined, "", "a.b.c", foreign, new UnsecuredJWT(claims).encode()]) {
    await expect(accounts.accountIdOf(token)).rejects.toMatchObject({ code: "AUTH_FAILED" });
  }
});

test("wrong passwords hold up that address for a while, and not the owner elsewhere", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const { accounts } = await setUp(newStore());
  await accounts.register(ann, "home");
  const guess = () => refusalOf(accounts.login({ ...ann, password: "a guess" }, "cafe"));
  const guesses = await Promise.all(Array.from({ length: ATTEMPTS.perAddressAndEmail + 3 }, guess));
  expect(guesses.filter(({ code }) => code === "RATE_LIMITED")).toHaveLength(3);
  await expect(accounts.login(ann, "cafe")).rejects.toThrow("Too many tries. Try again in 15 minutes.");
  await expect(accounts.login(ann, "home")).resolves.toHaveProperty("token");
  vi.advanceTimersByTime(15 * 60_000);
  await expect(accounts.login(ann, "cafe")).resolves.toHaveProperty("token");
});

test.each([
  ["one address trying many emails", ATTEMPTS.perAddress, (attempts, n) => attempts.login("cafe", `${n}@example.com`)],
  ["many addresses trying one email", ATTEMPTS.perEmail, (attempts, n) => attempts.login(`${n}`, ann.email)],
  ["one address registering", ATTEMPTS.registrationsPerAddress, (attempts) => attempts.register("cafe")],
])("%s is limited", async (_, limit, attempt) => {
  const attempts = new Attempts();
  for (let n = 0; n < limit; n++) await attempt(attempts, n);
  await expect(attempt(attempts, limit)).rejects.toMatchObject({ code: "RATE_LIMITED" });
});

test("sign-ins that succeed use up no tries", async () => {
  const attempts = new Attempts();
  for (let n = 0; n < ATTEMPTS.perEmail; n++) await (await attempts.login("home", ann.email))();
  expect(await refusalOf(attempts.login("home", ann.email))).toBeNull();
});

test("the line for hashing is bounded, and moves again once it clears", async () => {
  const passwords = new Passwords();
  const cheapHash = `scrypt$2$1$1$salt$${Buffer.alloc(32).toString("base64url")}`;
  const check = () => refusalOf(passwords.matches("a guess", cheapHash));
  const refusals = await Promise.all(Array.from({ length: MAX_WAITING_HASHES + 1 }, check));
  expect(refusals.filter(Boolean)).toMatchObject([{ code: "RATE_LIMITED" }]);
  expect(await check()).toBeNull();
});
