import { clamp, defineGame, event, type Lane } from "../../kit/index.ts";
import { beatAt, type Note, planDance, type Step } from "./chart.ts";
import { words } from "./words.ts";

/** A move this near to a player's own beat is meant for that note. It is under half the gap between two. */
const WINDOW_MS = 350;
/** Within these, a move gets three points and two. Any other hit gets one, or three at the gentler pace. */
const [PERFECT_MS, GOOD_MS] = [80, 170];
/** Enough for a camera and a slow TV together. */
const MOST_LATE_MS = 400;
/** Until this many hits have shown how late someone is, every hit is perfect. */
const LEARNING_HITS = 3;
const REMEMBERED_HITS = 7;
/** One wrong move before a note is forgiven. More spoil it, so that flailing earns nothing. */
const MOST_FUMBLES = 1;
export const HOT_STREAK = 5;
const GENTLE_LONG_STREAK = 25;
const BEATS_SEEN = 7;
/** A piñata bursts this many beats before it lands. */
export const BURST_BEATS = 3;

const SIDES: Partial<Record<Step, Lane>> = { left: -1, right: 1 };

const dancer = () => ({
  points: 0,
  streak: 0,
  /** For their latest note. */
  stars: 0,
  /** The note that they have yet to hit or miss. */
  next: 0,
  fumbles: 0,
  offsetsMs: [] as number[],
  lateMs: MOST_LATE_MS / 2,
  lane: 0 as Lane,
  /** Since they were last let off a step. */
  hasStepped: false,
});
type Dancer = ReturnType<typeof dancer> & { isGentle: boolean };

/** Any change of lane is a step, so one press of a key does as well as a leap from side to side. */
const sideStepOf = (from: Lane, to: Lane): Step | null => (to === from ? null : to < from ? "left" : "right");

/** Grades a hit against the player's steady lateness: the median of their latest hits, which one stumble cannot shift. */
function grade(player: Dancer, offsetMs: number): number {
  const errorMs = player.offsetsMs.length < LEARNING_HITS ? 0 : Math.abs(offsetMs - player.lateMs);
  player.offsetsMs = [...player.offsetsMs, offsetMs].slice(-REMEMBERED_HITS);
  const sorted = [...player.offsetsMs].sort((one, other) => one - other);
  if (sorted.length >= LEARNING_HITS) player.lateMs = clamp(sorted[sorted.length >> 1] ?? 0, 0, MOST_LATE_MS);
  return player.isGentle || errorMs <= PERFECT_MS ? 3 : errorMs <= GOOD_MS ? 2 : 1;
}

/** The stars that this instant earns for a note: 0 for a miss, and null while it is still open. */
function judge(player: Dancer, note: Note, steps: (Step | null)[], timeMs: number): number | null {
  const offMs = timeMs - note.atMs - player.lateMs;
  const isHit = offMs >= -WINDOW_MS && steps.includes(note.step);
  if (isHit) return player.fumbles > MOST_FUMBLES ? 0 : grade(player, timeMs - note.atMs);
  // Dancing about in a rest is free, and so is swaying before a jump or a duck.
  const isFumble = steps.some((step) => step && (SIDES[note.step] || !SIDES[step]));
  if (isFumble && offMs >= -2 * WINDOW_MS) player.fumbles++;
  if (offMs < WINDOW_MS) return null;
  // After a missed step someone may be at that side already, with nowhere to step to.
  if (SIDES[note.step] !== player.lane || player.fumbles > 0 || !player.hasStepped) return 0;
  player.hasStepped = false;
  return 1;
}

/** At the gentler pace a miss does not end a streak, and a long one is worth more. */
function bonusOf({ streak, isGentle }: Dancer): number {
  return isGentle && streak >= GENTLE_LONG_STREAK ? 2 : Number(streak >= HOT_STREAK);
}

export default defineGame({
  id: "parade",
  words,
  players: { min: 1, max: 40 },
  moves: ["lane", "jump", "duck"],
  effort: "lively",
  sideBySide: true,
  seconds: 60.5,
  setup: ({ random }) => ({ notes: planDance(random) }),
  player: dancer,
  columns: { points: 1, streak: 1, stars: 1 },
  events: { hit: event<{ stars: number }>(), missed: event(), burst: event() },
  step({ notes }, { players, timeMs, dtS, emit }) {
    const [before, beat] = [beatAt(timeMs - 1000 * dtS) + BURST_BEATS, beatAt(timeMs) + BURST_BEATS];
    if (notes.some((note) => note.isPinata && before < note.beat && note.beat <= beat)) emit({ type: "burst" });
    for (const player of players) {
      const { id: playerId, input } = player;
      const leap = input.jump ? "jump" : input.duck ? "duck" : null;
      const aside = sideStepOf(player.lane, input.lane);
      player.lane = input.lane;
      player.hasStepped ||= aside !== null;
      const note = notes[player.next];
      const stars = note ? judge(player, note, [leap, aside], timeMs) : null;
      if (stars === null) continue;
      player.next++;
      player.stars = stars;
      player.fumbles = 0;
      if (stars > 0) player.streak++;
      else if (!player.isGentle) player.streak = 0;
      const gain = (stars + (stars > 0 ? bonusOf(player) : 0)) * (note?.isPinata ? 2 : 1);
      player.points += gain;
      emit(stars > 0 ? { type: "hit", playerId, stars } : { type: "missed", playerId });
    }
  },
  view({ notes }, { timeMs }) {
    const now = beatAt(timeMs);
    const seen = notes.filter(({ beat }) => beat > now - 2 && beat < now + BEATS_SEEN + 1);
    return seen.map(({ beat, step, isPinata }) => ({
      beat,
      look: isPinata && beat > now + BURST_BEATS ? ("pinata" as const) : step,
    }));
  },
  own: ({ streak }) => streak,
  score: ({ points }) => points,
  bot({ notes }, { timeMs, skill, luck }) {
    const spreadMs = 80 + 320 * (1 - skill);
    const note = notes.find(({ atMs }) => timeMs < atMs + 375);
    if (!note || luck(note.beat) < 0.03 + 0.6 * (1 - skill) ** 2) return {};
    if (timeMs < note.atMs + 40 + spreadMs * (luck(note.beat, 1) - luck(note.beat, 2))) return {};
    const lane = SIDES[note.step];
    return lane ? { lane } : { jump: note.step === "jump", duck: note.step === "duck" };
  },
});
