import { describe, expect, test } from "vitest";
import { startTestServer } from "../../test/test-server.ts";

describe.each(["/romp", "/games", "/room", "/doors"])("served under %s", (path) => {
  test.each([
    ["strips", ""],
    ["passes on", path],
  ])("every route answers as at the root of a site, through a proxy that %s the path", async (_way, prefix) => {
    const [root, under] = [
      await startTestServer(),
      await startTestServer({ PUBLIC_URL: `https://example.com${path}` }),
    ];
    const requests = [["/games"], ["/games?lang=de"], ["/healthz"], ["/room"], ["/room/close", {}], ["/doors/none"]];
    for (const [address, body] of requests) {
      const expected = await root.http(address, { body });
      const { status, body: answer } = await under.http(prefix + address, { body });
      expect([address, status, answer]).toEqual([address, expected.status, expected.body]);
    }
  });
});

test("a browser that opens the path itself is not given the list of games", async () => {
  const server = await startTestServer({ PUBLIC_URL: "https://example.com/games" });
  const open = async (address) => (await server.http(address, { headers: { accept: "text/html" } })).body;
  expect(await open("/games")).toEqual(await open("/games/"));
  expect(await open("/games")).not.toEqual((await server.http("/games/games")).body);
});
