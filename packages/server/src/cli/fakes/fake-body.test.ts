import { parseClientMessage } from "@romp/shared/protocol/client-messages";
import { expect, onTestFinished, test, vi } from "vitest";
import { FakeBody } from "./fake-body.ts";

test("outside Dash a fake makes every move, in messages that the server takes, until it falls silent", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const said = new Set();
  const body = new FakeBody((type, data) => {
    parseClientMessage(type, data);
    for (const word of type === "phone:input" ? Object.keys(data) : [type]) said.add(word);
  }, 200);
  body.play("statues", 0.8);
  vi.advanceTimersByTime(10_000);
  expect(said).toEqual(
    new Set(["intensity", "lane", "plank", "arms", "aim", "motion", "phone:jump", "phone:duck", "phone:choice"]),
  );
  body.fallSilent();
  expect(vi.getTimerCount()).toBe(0);
});
