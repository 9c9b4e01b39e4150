/** One Cup of four players, timed through a race and then a vote: once alone, and once before a full audience. */
import { setTimeout as sleep } from "node:timers/promises";
import { enter } from "../../packages/server/test/clients.ts";
import { type Load, startLoad } from "../load.ts";
import { atMost, figure, type Row } from "../row.ts";
import { startTimedRace, type Timing } from "../stopwatch.ts";
import { coresOver, type Subject, startSubject } from "../subject.ts";

const AUDIENCE = 2000;
/** The countdown, and a little for the compiler. */
const WARM_UP_MS = 5000;
/** Half of it is the race, and half the vote. */
const WINDOW_MS = 26_000;

const sum = (counts: object): number => Object.values(counts).reduce((total, count) => total + count, 0);

interface Result extends Timing {
  cores: number;
  cheers: number;
  votes: number;
  tallies: number;
}

async function measure(server: Subject, load: Load, size: number): Promise<Result> {
  const display = await enter(server.url, "colyseus", "display:create_session", { game: "cup", playerCount: 4 });
  // The vote then stays open.
  await display.ask("set_option", { name: "pace", value: "host" });
  await load.run("addAudience", String(display.welcome?.sessionId), size);
  const time = await startTimedRace(server.url, "colyseus", display);
  await sleep(WARM_UP_MS);
  display.heard.length = 0;
  const [timing, cores] = await Promise.all([
    time(WINDOW_MS),
    coresOver(server, WINDOW_MS),
    sleep(WINDOW_MS / 2).then(() => display.send("skip_game")),
  ]);
  const tallies = display.all("audience:tally");
  const cheers = sum(tallies.map((tally) => sum(tally.cheers)));
  return { ...timing, cores, cheers, votes: sum(tallies.at(-1)?.votes ?? {}), tallies: tallies.length };
}

export async function audience(): Promise<Row[]> {
  await using server = await startSubject("romp");
  await using load = startLoad(server.url);
  const alone = await measure(server, load, 0);
  const watched = await measure(server, load, AUDIENCE);
  const connected = await load.run("audienceConnected");
  const perSecond = (count: number): number => (1000 * count) / WINDOW_MS;
  return [
    {
      work: "No audience: delay p50, p99; CPU",
      measured: `${figure(alone.p50Ms, "ms")}, ${figure(alone.p99Ms, "ms")}; ${figure(alone.cores, "core")}`,
    },
    atMost("Audience of 2,000: delay p50", watched.p50Ms, 2 * alone.p50Ms, "ms", "2× no audience"),
    atMost("Audience of 2,000: delay p99", watched.p99Ms, 2 * alone.p99Ms, "ms", "2× no audience"),
    {
      work: "Audience: still connected; votes counted",
      measured: `${connected}; ${watched.votes}`,
      target: "all",
      isMet: connected === AUDIENCE && watched.votes === AUDIENCE,
    },
    {
      work: "Audience: cheers in; tallies out; CPU",
      measured: `${figure(perSecond(watched.cheers), "/s")}; ${figure(perSecond(watched.tallies), "/s")}; ${figure(watched.cores, "core")}`,
    },
  ];
}
