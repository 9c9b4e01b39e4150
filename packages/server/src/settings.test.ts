import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSettings, SETTING_NAMES } from "./settings.ts";

test("with nothing set, or set empty, the defaults hold", () => {
  expect(readSettings({ PORT: "" })).toMatchObject({
    PORT: 2567,
    HTTPS_PORT: 2568,
    TICK_HZ: 30,
    IDLE_TIMEOUT_MS: 900_000,
  });
});

test("lists and URLs are read as people write them", () => {
  const typed = { ALLOWED_ORIGINS: "https://A.example/, https://*.b.example,", PUBLIC_URL: "https://romp.example/" };
  expect(readSettings(typed)).toMatchObject({
    ALLOWED_ORIGINS: ["https://a.example", "https://*.b.example"],
    PUBLIC_URL: "https://romp.example",
  });
});

test.each([
  [{ PORT: "eighty" }, "PORT must be a whole number from 0 to 65535."],
  [{ HTTPS_PORT: "no" }, "HTTPS_PORT must be a port from 0 to 65535, or off."],
  [{ SESSION_CODE_LENGTH: "3" }, "SESSION_CODE_LENGTH must be a whole number from 4 to 8."],
  [{ PUBLIC_URL: "romp.example" }, "PUBLIC_URL must be a URL such as"],
  [{ PUBLIC_URL: "https://example.com/play/" }, "PUBLIC_URL must be under a path that Romp does not use"],
  [{ ALLOWED_ORIGINS: "example.com" }, "ALLOWED_ORIGINS must be origins"],
  [{ TRUST_PROXY: "maybe" }, "TRUST_PROXY must be off, fly"],
  [{ LOG_PRETTY: "shiny" }, "LOG_PRETTY must be true or false."],
  [{ IDLE_TIMEOUT_MS: "1000" }, "IDLE_WARNING_MS must be less than IDLE_TIMEOUT_MS."],
])("%j is refused by name", (environment, message) => {
  expect(() => readSettings(environment)).toThrow(message);
});

test("docs/settings.md lists every setting", () => {
  const page = readFileSync(new URL("../../../docs/settings.md", import.meta.url), "utf8");
  expect(SETTING_NAMES.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
