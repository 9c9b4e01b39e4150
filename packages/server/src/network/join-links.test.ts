import { expect, test } from "vitest";
import { JoinLinks } from "./join-links.ts";

const ipv4 = (address, internal = false) => [{ address, family: "IPv4", internal }];
const LAPTOP = {
  lo: ipv4("127.0.0.1", true),
  eth1: ipv4("172.17.0.1"),
  eth2: ipv4("100.64.0.7"),
  eth3: ipv4("169.254.3.3"),
  wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, ...ipv4("192.168.1.20")],
};

const linksFor = (origin, settings = {}, interfaces = LAPTOP) =>
  new JoinLinks(
    { HOST: "0.0.0.0", ...settings },
    () => interfaces,
    () => 2567,
  ).to("id", origin);

test.each(["http://localhost:2567", "http://127.0.0.1:2567", "https://[::1]:2568", "http://0.0.0.0:2567"])(
  "a display on %s sends phones to the Wi-Fi address, and offers the others",
  (origin) => {
    expect(linksFor(origin)).toEqual({
      joinUrl: "http://192.168.1.20:2567/play/id",
      otherJoinUrls: ["http://172.17.0.1:2567/play/id", "http://100.64.0.7:2567/play/id"],
    });
  },
);

test("a virtual adapter loses to a real one, whatever its range", () => {
  const interfaces = { "VirtualBox Host-Only Network": ipv4("192.168.56.1"), "Wi-Fi": ipv4("10.0.0.8") };
  expect(linksFor("http://localhost:2567", {}, interfaces).joinUrl).toBe("http://10.0.0.8:2567/play/id");
});

test("a display that came by a real address passes that address on", () => {
  expect(linksFor("https://tunnel.example")).toEqual({ joinUrl: "https://tunnel.example/play/id", otherJoinUrls: [] });
});

test("a server bound to one address offers only that", () => {
  expect(linksFor("http://localhost:2567", { HOST: "100.64.0.7" }).joinUrl).toBe("http://100.64.0.7:2567/play/id");
});

test("PUBLIC_URL beats all", () => {
  expect(linksFor("http://10.0.0.8", { PUBLIC_URL: "https://romp.example" }).joinUrl).toBe(
    "https://romp.example/play/id",
  );
});

test("with no network there is still a link, for a second window", () => {
  expect(linksFor("http://localhost:2567", {}, {}).joinUrl).toBe("http://localhost:2567/play/id");
});
