import { clamp, defineGame, event, gentleRun, type Lane } from "../../kit/index.ts";
import { drift, launch, STEER_S } from "./raft.ts";
import { FLOOD_M, LENGTH_M, planRiver } from "./river.ts";
import { words } from "./words.ts";

const SECONDS = 70;
/** The flood comes by now, however slow both crews are. */
const LATEST_FLOOD_MS = 46_000;
const FLOOD_MPS = 0.8;
/** The crew behind rides the flood's wave, which is at its fastest from this far back. */
const SURF = { gapM: 12, mps: 1.7 };
const EFFORT_S = 0.15;
/** At the gentler pace a slow stroke counts for more. */
const GENTLE_HELP = 0.65;

interface Paddler {
  isGentle: boolean;
  input: { run: number; lane: Lane };
}

const strokeOf = ({ input, isGentle }: Paddler): number => gentleRun(input.run, isGentle ? GENTLE_HELP : 0);

/** Someone in the middle works both sides. It is a mean, so that crews of any size have the same raft. */
function strengthOf(crew: readonly Paddler[], side: Lane): number {
  const bench = crew.filter(({ input }) => input.lane !== -side);
  return bench.reduce((sum, paddler) => sum + strokeOf(paddler), 0) / (crew.length || 1);
}

export default defineGame({
  id: "rapids",
  words,
  players: { min: 2, max: 8 },
  teams: 2,
  moves: ["run", "lane"],
  effort: "tiring",
  seconds: SECONDS,
  setup: ({ random }) => ({ river: planRiver(random), rafts: [launch(), launch()], floodMs: null as number | null }),
  player: () => ({ effort: 0, xM: 0, downM: 0, acrossMps: 0, surf: 0 }),
  columns: { effort: 0.05, xM: 0.01, downM: 0.01, acrossMps: 0.05, surf: 0.05 },
  events: { bump: event(), chute: event(), flood: event() },
  step(game, { players, timeMs, dtS, emit, end }) {
    const leadM = Math.max(...game.rafts.map(({ downM }) => downM));
    if (game.floodMs === null && (leadM >= FLOOD_M || timeMs >= LATEST_FLOOD_MS)) {
      game.floodMs = timeMs;
      emit({ type: "flood" });
    }
    for (const [team, raft] of game.rafts.entries()) {
      const crew = players.filter((player) => player.team === team);
      const surf = game.floodMs === null ? 0 : clamp((leadM - raft.downM) / SURF.gapM, 0, 1);
      const floodMps = game.floodMs === null ? 0 : FLOOD_MPS + surf * SURF.mps;
      const met = drift(raft, game.river, { left: strengthOf(crew, -1), right: strengthOf(crew, 1), floodMps }, dtS);
      for (const player of crew) {
        const effort = player.effort + ((player.input.run - player.effort) * dtS) / EFFORT_S;
        Object.assign(player, { effort, surf, xM: raft.xM, downM: raft.downM, acrossMps: raft.acrossMps });
        if (met) emit({ type: met, playerId: player.id });
      }
      if (raft.downM >= LENGTH_M) end();
    }
  },
  view: ({ river, floodMs }) => ({ river, floodMs }),
  score: ({ downM }) => downM,
  best: ({ downM }) => Math.min(LENGTH_M, Math.floor(downM)),
  bot({ river }, { me, skill, luck }) {
    const index = river.findIndex(({ downM }) => downM + 1.5 > me.downM);
    const hazard = river[index];
    const dozes = luck(index, 1) < 0.44 * (1 - skill);
    const sightM = dozes ? 3 : 5 + 6.5 * skill + 2 * luck(index, 2);
    const isSeen = hazard !== undefined && hazard.downM - me.downM < sightM;
    const offM = isSeen ? hazard.clearM - me.xM - me.acrossMps * STEER_S : 0;
    const way = Math.abs(offM) < 0.6 + luck(index, 3) * (1 - skill) ? 0 : offM < 0 ? -1 : 1;
    const run = 0.45 + 0.33 * skill + 0.08 * luck(index, 4);
    return { run, lane: way };
  },
});
