import statues from "@romp/shared/games/statues/rules";
import { expect, test, vi } from "vitest";
import { DemoLink } from "./demo-link.ts";
import { Follower } from "./follower.ts";

const { signal } = new AbortController();

/** Plays on in step with the page's clock, and gives every instant that was shown. */
function watch(link, follower, fromMs, untilMs) {
  const instants = [];
  for (let nowMs = fromMs; nowMs <= untilMs; nowMs += 20) {
    vi.spyOn(performance, "now").mockReturnValue(nowMs);
    link.playUntil(nowMs);
    instants.push(follower.at(nowMs));
  }
  return instants.filter(Boolean);
}

test("a screen that joins late is shown the same as one that saw it all", () => {
  const link = new DemoLink(statues, 1);
  const early = new Follower(statues, link, signal);
  watch(link, early, 0, 20_000);
  const late = new Follower(statues, link, signal);
  // With no more frames, as in a pause, both come to rest on the last.
  const [one, other] = [early, late].map((follower) => follower.at(21_000).now);
  const seen = ({ players, view, timeMs }) => ({ view, timeMs, players: players.map(({ doing, ...rest }) => rest) });
  expect(seen(other)).toEqual(seen(one));
  expect(other.players.map(({ caught }) => typeof caught)).toEqual(Array(4).fill("boolean"));
});

test("each event is played once, and a tab that was hidden plays none of what it missed", () => {
  const link = new DemoLink(statues, 1);
  const follower = new Follower(statues, link, signal);
  const said = [];
  link.on("game:event", (event) => said.push(event));
  const played = watch(link, follower, 0, 15_000).flatMap(({ events }) => events);
  expect([...played, ...follower.at(15_200).events]).toEqual(said);
  expect(said.length).toBeGreaterThan(3);

  const before = said.length;
  link.playUntil(30_000);
  const [{ events, now }] = watch(link, follower, 30_020, 30_020);
  expect(events.length).toBeLessThan((said.length - before) / 2);
  expect(now.timeMs).toBeGreaterThan(29_500);
});
