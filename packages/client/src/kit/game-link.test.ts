import { CLIENT_MESSAGES } from "@romp/shared/protocol/client-messages";
import { expect, test, vi } from "vitest";
import { BodyInput } from "../net/body-input.ts";
import { PhoneLink } from "../net/phone-link.ts";
import { PlayerMemory } from "../net/player-memory.ts";
import { gameLinkOf } from "./game-link.ts";

vi.mock("../net/server-address.ts", () => ({ SERVER_URL: "http://romp.test" }));

const JOINED = { sessionCode: "ABCD", sessionId: "party", playerId: "ann", token: "secret", heartbeatMs: 200 };

function seat() {
  const items = new Map<string, string>();
  const storage = { getItem: items.get.bind(items), setItem: items.set.bind(items), removeItem() {} };
  const page = new PhoneLink("party", new PlayerMemory(storage));
  return { page, link: gameLinkOf(page) };
}

/** Every value that properties and getters lead to, inherited ones included. */
function reachableFrom(value: unknown, found = new Set<unknown>()): Set<unknown> {
  if (found.has(value)) return found;
  found.add(value);
  if (typeof value !== "object") return found;
  for (let holder = value; holder && holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const key of Reflect.ownKeys(holder)) reachableFrom(value[key], found);
  }
  return found;
}

test("a game hears its own messages, and none that carries a token or a link", () => {
  const { page, link } = seat();
  const heard = vi.fn();
  for (const type of ["session:joined", "handover", "links", "game:event", "error"]) link.on(type as never, heard);
  page.emit("session:joined", JOINED);
  page.emit("handover", { handover: "secret" });
  page.emit("links", { sessionCode: "ABCD", joinUrl: "secret", watchUrl: "secret" });
  page.emit("game:event", { type: "yank" });
  page.emit("error", { code: "FORBIDDEN", message: "No.", link: "secret" });
  expect(heard.mock.calls).toEqual([[{ type: "yank" }], [{ code: "FORBIDDEN", message: "No." }]]);
  expect(link.playerId).toBe("ann");
});

test("neither the link nor the body leads back to the page's link", () => {
  const { page, link } = seat();
  page.emit("session:joined", JOINED);
  const body = new BodyInput(page);
  const reachable = reachableFrom({ link, body });
  body.dispose();
  expect(reachable).toContain("ann");
  for (const hidden of [page, page.memory, "secret"]) expect(reachable.has(hidden)).toBe(false);
});

test.each([...CLIENT_MESSAGES.values()])("$type is sent only if it is a game's command", ({ kind, type }) => {
  const { page, link } = seat();
  const send = vi.spyOn(page, "send");
  if (kind === "game") link.send(type, {});
  else expect(() => link.send(type, {}), "List it in protocol/own-messages.ts").toThrow(`"${type}" is Romp's`);
  expect(send).toHaveBeenCalledTimes(kind === "game" ? 1 : 0);
});
