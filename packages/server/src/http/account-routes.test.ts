import { expect, test } from "vitest";
import { startTestServer } from "../../test/test-server.ts";
import { ATTEMPTS } from "../storage/attempts.ts";

const ann = { email: "ann@example.com", password: "correct horse" };

test("an email is one account whatever its case and spaces, and neither it nor the password is logged", async () => {
  const { http, logs } = await startTestServer();
  const registered = await http("/auth/register", { body: { ...ann, email: " Ann@Example.com\u200e " } });
  expect(registered).toMatchObject({ status: 201, body: { token: expect.any(String) } });
  const { accountId } = registered.body;
  const signedIn = await http("/auth/login", { body: { ...ann, email: "ANN@example.com" } });
  expect(signedIn).toMatchObject({ status: 200, body: { accountId } });
  expect(await http("/auth/register", { body: ann })).toMatchObject({ status: 409, body: { code: "CONFLICT" } });
  expect(JSON.stringify(logs)).not.toMatch(/example\.com|horse/i);
});

test("a bad registration is told what is wrong, and makes no account", async () => {
  const { http } = await startTestServer();
  for (const [body, error] of [
    [{ ...ann, password: "7 chars" }, "at least 8"],
    [{ ...ann, password: "🐚🐚🐚🐚" }, "at least 8"],
    [{ ...ann, password: "x".repeat(257) }, "at most 256"],
    [{ ...ann, password: 12345678 }, "Enter a password"],
    [{ ...ann, email: "ann" }, "does not look like an email"],
    [{ password: ann.password }, "Enter an email"],
    [[], "Send JSON with an email and a password"],
    ['{"password": "correct horse', "not a JSON object"],
  ]) {
    expect(await http("/auth/register", { body })).toMatchObject({
      status: 400,
      body: { code: "VALIDATION_ERROR", error: expect.stringContaining(error) },
    });
  }
  expect((await http("/auth/register", { body: { ...ann, password: "8 chars!" } })).status).toBe(201);
});

test("a wrong password and an unknown email get one answer, until there have been too many", async () => {
  const { http } = await startTestServer();
  await http("/auth/register", { body: ann });
  const login = (slip) => http("/auth/login", { body: { ...ann, ...slip } });
  const { status, body } = await login({ email: "bob@example.com" });
  expect({ status, body }).toMatchObject({ status: 401, body: { code: "AUTH_FAILED" } });
  for (let tries = 0; tries < ATTEMPTS.perAddressAndEmail; tries++) {
    expect(await login({ password: "short" })).toMatchObject({ status, body });
  }
  expect(await login({})).toMatchObject({ status: 429, body: { code: "RATE_LIMITED" } });
});
