import { between, chance, defineGame, event, gentleRun, type Random } from "../../kit/index.ts";
import { words } from "./words.ts";

const SECONDS = 55;
export const GOAL_M = 100;
/** From here on the giant is suspicious: it looks away less, and feints more. */
export const TWIST_MS = 30_000;
const SPEED_MPS = 5.2;
/** The warning. A body that is running needs most of it to see it and stop. */
const TURN_MS = 750;
/** The giant's eyes take this long to settle, which forgives a late TV and a wobble. */
const GRACE_MS = 350;
const TOLERANCE = 0.25;
const SETBACK_M = 12;
const SETBACK_MPS = 16;
/** At the gentler pace there is longer to freeze, and help for slow legs. */
const GENTLE = { graceMs: 700, help: 0.15 };

/** `feint` starts as `turning` does, and then the giant thinks better of it. */
export type Gaze = "away" | "feint" | "turning" | "looking";
type Spell = { gaze: Gaze; fromMs: number; untilMs: number };

function planSpells(random: Random): Spell[] {
  const spells: Spell[] = [];
  const endMs = (): number => spells.at(-1)?.untilMs ?? 0;
  const add = (gaze: Gaze, ms: number): unknown => spells.push({ gaze, fromMs: endMs(), untilMs: endMs() + ms });
  add("away", 2000);
  while (endMs() < 1000 * SECONDS + 1000) {
    const isWary = endMs() >= TWIST_MS;
    add("away", isWary ? between(random, 700, 2000) : between(random, 1400, 3200));
    if (spells.length > 2 && chance(random, isWary ? 0.45 : 0.25)) add("feint", TURN_MS);
    else {
      add("turning", TURN_MS);
      add("looking", between(random, 1300, 2300));
    }
  }
  return spells;
}

const spellAt = (spells: Spell[], timeMs: number): Spell =>
  spells.find(({ untilMs }) => timeMs < untilMs) ?? { gaze: "away", fromMs: 0, untilMs: 0 };

/** Nobody is told which turns are feints. */
const seen = (gaze: Gaze): Exclude<Gaze, "feint"> => (gaze === "feint" ? "turning" : gaze);

export default defineGame({
  id: "statues",
  words,
  players: { min: 1, max: 40 },
  moves: ["run", "still"],
  effort: "tiring",
  sideBySide: true,
  seconds: SECONDS,
  setup: ({ random }) => ({ spells: planSpells(random) }),
  player: () => ({ distanceM: 0, owedM: 0, caught: false }),
  columns: { distanceM: 0.02, caught: Boolean },
  events: { caught: event(), turned: event(), looked: event() },
  step({ spells }, { players, timeMs, dtS, emit, end }) {
    const { gaze, fromMs } = spellAt(spells, timeMs);
    if (timeMs - fromMs < 1000 * dtS && gaze !== "away") emit({ type: gaze === "looking" ? "looked" : "turned" });
    for (const player of players) {
      const { graceMs, help } = player.isGentle ? GENTLE : { graceMs: GRACE_MS, help: 0 };
      const isWatching = gaze === "looking" && timeMs - fromMs >= graceMs;
      if (isWatching && !player.caught && player.input.motion > TOLERANCE) {
        Object.assign(player, { caught: true, owedM: Math.min(SETBACK_M, player.distanceM) });
        emit({ type: "caught", playerId: player.id });
      }
      const backM = Math.min(player.owedM, SETBACK_MPS * dtS);
      player.owedM -= backM;
      player.distanceM -= backM;
      if (gaze === "looking" || player.owedM > 0) continue;
      player.caught = false;
      player.distanceM += gentleRun(player.input.run, help) * SPEED_MPS * dtS;
      if (player.distanceM >= GOAL_M) end();
    }
  },
  view({ spells }, { timeMs }) {
    const { gaze, fromMs } = spellAt(spells, timeMs);
    return { gaze: seen(gaze), fromMs };
  },
  own: ({ caught }, { spells }, { timeMs }) => (caught ? "caught" : seen(spellAt(spells, timeMs).gaze)),
  score: ({ distanceM }) => distanceM,
  best: ({ distanceM }) => Math.min(GOAL_M, Math.floor(distanceM)),
  bot({ spells }, { timeMs, skill, luck }) {
    const { fromMs } = spells.findLast((spell) => spell.gaze === "turning" && spell.fromMs <= timeMs) ?? { fromMs: 0 };
    const daydreams = luck(fromMs, 1) < 0.4 * (1 - skill);
    const reactionMs = daydreams ? 1400 : 300 + 350 * luck(fromMs, 2);
    const isSafe = spellAt(spells, timeMs - reactionMs).gaze === "away";
    return { run: isSafe ? 0.52 + 0.3 * skill + 0.1 * luck(fromMs, 3) : 0 };
  },
});
