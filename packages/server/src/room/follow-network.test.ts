import { expect, test } from "vitest";
import { startTestServer } from "../../test/test-server.ts";

test.each(["ws", "colyseus"])(
  "a display on %s is sent a new link when the Wi-Fi changes, and only then",
  async (door) => {
    let address = "192.168.1.20";
    const interfaces = () => ({ wlan0: address ? [{ address, family: "IPv4", internal: false }] : [] });
    const server = await startTestServer({ PUBLIC_URL: undefined }, { interfaces });
    const display = await server.display(door);
    for (address of ["192.168.1.20", "", "10.0.0.8", "10.0.0.8"]) await server.advance(3000);

    const greetings = display.all("session:created");
    expect(greetings.map(({ joinUrl }) => new URL(joinUrl).hostname)).toEqual([
      "192.168.1.20",
      "127.0.0.1",
      "10.0.0.8",
    ]);
    expect(greetings.at(-1)).toEqual({
      ...greetings[0],
      joinUrl: greetings[0].joinUrl.replace("192.168.1.20", address),
    });
  },
);
