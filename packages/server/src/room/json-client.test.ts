import { createRequire } from "node:module";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };

test("Colyseus is the version whose connectClientToRoom JsonClient was written against", () => {
  const installed = createRequire(import.meta.url)("@colyseus/core/package.json").version;
  // Before raising this, read that function again: JsonClient.join and JsonClient.raw follow its handshake.
  expect([manifest.dependencies["@colyseus/core"], installed]).toEqual(["0.18.17", "0.18.17"]);
});
