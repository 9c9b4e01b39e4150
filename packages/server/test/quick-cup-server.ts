/** The real server as a process, with games that are over in a moment and a clock that runs fast. */
import { Offer } from "@romp/shared/games/offer";
import { MADE_UP_GAMES } from "../../shared/test/cup-table.ts";
import { openLog } from "../src/cli/serve.ts";
import { systemClock } from "../src/clock.ts";
import { startServer } from "../src/server.ts";
import { readSettings } from "../src/settings.ts";

const SPEED = 20;
const epochMs = Number(process.env.EPOCH_MS);
const lastsMs = (ms) => (game) => ({ ...game, match: { ...game.match, isOver: ({ timeMs }) => timeMs >= ms } });

const settings = readSettings(process.env);
const log = openLog(settings);
await startServer({
  settings,
  log,
  pages: (_request, _response, next) => next(),
  offer: new Offer(MADE_UP_GAMES.slice(0, 9).map(lastsMs(10_000))),
  clock: {
    now: () => SPEED * systemClock.now(),
    wallMs: () => epochMs + SPEED * (systemClock.wallMs() - epochMs),
    after: (delayMs, callback) => systemClock.after(delayMs / SPEED, callback),
  },
});
log.info("Romp is ready");
