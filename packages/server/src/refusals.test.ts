import { sayRefusal } from "@romp/shared/protocol/codes";
import { Client } from "colyseus.js";
import { describe, expect, test } from "vitest";
import { DOORS } from "../test/clients.ts";
import { startTestServer } from "../test/test-server.ts";

describe.each(DOORS)("at the %s door", (door) => {
  const asking = door === "colyseus" ? { reasons: true } : {};

  test("an error has a reason and its parameters beside its code and message", async () => {
    const server = await startTestServer();
    const display = await server.display(door);
    const [ada, bob] = [await server.phone(display, door), await server.phone(display, door)];
    await ada.ask("select_hero", { heroId: "zip" });
    await bob.ask("select_hero", { heroId: "zip" });
    expect(bob.last("error")).toEqual({
      code: "HERO_TAKEN",
      message: "Zip is taken.",
      reason: "heroTaken",
      params: { hero: "Zip" },
    });
  });

  test("so has a join that the room refuses, and a party that cannot be made", async () => {
    const server = await startTestServer({ MAX_SESSIONS: "1" });
    const display = await server.display(door, { playerCount: 1 });
    await server.phone(display, door);
    await expect(server.phone(display, door, asking)).rejects.toMatchObject({
      reason: "partyFull",
      params: { max: 1 },
    });
    await expect(server.display(door, asking)).rejects.toMatchObject({ reason: "serverFull", params: { max: 1 } });
  });
});

test("the text of a failed colyseus.js join has its reason only for a client that asks", async () => {
  const server = await startTestServer();
  const display = await server.display();
  const [, phone] = [await server.phone(display), await server.phone(display)];
  await display.ask("kick_player", { playerId: phone.id });
  const sdk = new Client(`http://127.0.0.1:${server.port}`);
  const textOf = (joining) => joining.catch(({ message }) => message);
  const { sessionId, token } = phone.welcome;

  const removed = "INVALID_TOKEN: The host took you out of this party.";
  expect(await textOf(sdk.joinById(sessionId, { token }))).toBe(removed);
  expect(await textOf(sdk.joinById(sessionId, { token, reasons: true }))).toBe(
    `${removed}\n{"reason":"removedByHost","params":{}}`,
  );
  const world = { worldId: "any", accountToken: "stale" };
  expect(await textOf(sdk.create("party", world))).toBe("AUTH_FAILED: That sign-in is not valid. Sign in again.");
  expect(await textOf(sdk.create("party", { ...world, reasons: true }))).toContain('\n{"reason":"signInInvalid"');
});

test("an HTTP error names everything that is wrong, and a page can say it all", async () => {
  const server = await startTestServer();
  const { body } = await server.http("/auth/register", { body: { email: "ada", password: "short" } });
  expect(body).toEqual({
    code: "VALIDATION_ERROR",
    error: "That does not look like an email address. A password needs at least 8 characters.",
    reason: "emailInvalid",
    params: { also: "passwordTooShort", min: 8 },
  });
  expect(sayRefusal({ ...body, message: "" })).toBe(body.error);
});

test.each([{}, { reason: "fromANewerServer" }, { reason: "partyFull", params: {} }])(
  "a page falls back on the message for %o",
  (sent) => {
    expect(sayRefusal({ code: "SESSION_FULL", message: "As sent.", ...sent })).toBe("As sent.");
  },
);
