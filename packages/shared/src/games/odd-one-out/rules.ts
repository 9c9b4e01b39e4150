import { between, defineGame, event, pick, type Random, shuffled } from "../../kit/index.ts";
import {
  ACTS,
  AT_EASE,
  armsOf,
  commonPose,
  isBlackout,
  isLit,
  lastAstrayMs,
  POSES,
  poseOf,
  SAMPLE_MS,
  type Trace,
  UNSEEN,
} from "./evidence.ts";
import { words } from "./words.ts";

const POSE_S = 6.5;
/** Each phone gets the pose at a moment of its own within this, so the honest are late too, and a copier has cover. */
const STAGGER_MS = 2300;
/** The honest must hold it long, so they cannot starve the bluffer by posing at the last instant. */
const HOLD_MS = { honest: 1700, bluffer: 500, gentle: 500 };
/** Once everyone has voted, this long is left for second thoughts. */
const SETTLE_MS = 1500;
/** Seeing through a bluffer who fools the rest is `sharp`, and worth more than `spotted`. */
const POINTS = { posed: 1, spotted: 2, sharp: 3, escaped: 4 };
const LINE_UP = 4;
const NOBODY = -1;

type Verdict = "caught" | "escaped" | "slipped";
/** Players are named by their seats, which outlast them. */
type Mystery = { pose: number; bluffer: number; suspects: { id: string; seat: number }[]; verdict: Verdict | null };

const fresh = () => ({
  cueMs: 0,
  hasCue: false,
  heldMs: 0,
  trace: [] as Trace,
  vote: NOBODY,
  votedMs: 0,
  hasVoted: false,
  gain: 0,
});
type Actor = ReturnType<typeof fresh> & { seat: number; isGentle: boolean };

/** The line-up is drawn first, and the bluffer from it, with no regard to earlier acts: neither hints at the other. */
function planMystery(random: Random, players: readonly { id: string; seat: number }[]): Mystery {
  const drawn = shuffled(random, players).slice(0, LINE_UP);
  const suspects = drawn.map(({ id, seat }) => ({ id, seat })).sort((one, other) => one.seat - other.seat);
  const pose = pick(
    random,
    [...POSES.keys()].filter((other) => other !== AT_EASE),
  );
  return { pose, bluffer: drawn[0]?.seat ?? NOBODY, suspects, verdict: null };
}

/** Sets each player's `gain`. It takes more than half of the honest players' votes to catch the bluffer. */
function judge(players: readonly Actor[], bluffer: number, stake: number): Verdict {
  const hasPosed = ({ seat, heldMs, isGentle }: Actor): boolean =>
    heldMs >= HOLD_MS[seat === bluffer ? "bluffer" : isGentle ? "gentle" : "honest"];
  const jury = players.filter(({ seat, hasVoted }) => hasVoted && seat !== bluffer);
  const isCaught = 2 * jury.filter(({ vote }) => vote === bluffer).length > jury.length;
  const blendedIn = players.some((player) => player.seat === bluffer && hasPosed(player));
  const verdict = isCaught ? "caught" : blendedIn ? "escaped" : "slipped";
  for (const player of players) {
    const forBluffing = verdict === "escaped" ? POINTS.escaped : 0;
    const forVoting = player.vote === bluffer ? POINTS[verdict === "escaped" ? "sharp" : "spotted"] : 0;
    player.gain = stake * ((hasPosed(player) ? POINTS.posed : 0) + (player.seat === bluffer ? forBluffing : forVoting));
  }
  return verdict;
}

export default defineGame({
  id: "odd-one-out",
  words,
  players: { min: 3, max: 8 },
  moves: ["arms", "choice"],
  effort: "restful",
  needsPhone: true,
  setup: ({ random }) => planMystery(random, []),
  player: () => ({ points: 0, ...fresh() }),
  rounds: { count: ACTS, stages: { peek: 3.2, pose: POSE_S, vote: 9, accuse: 2, tell: 3.3 } },
  columns: { points: 1, hasVoted: Boolean },
  events: {
    began: event(),
    cue: event(),
    voted: event(),
    accused: event(),
    unmasked: event<{ verdict: Verdict }>(),
    gained: event<{ gain: number }>(),
  },
  step(game, { players, timeMs, dtS, round, random, emit, whisper, next }) {
    const elapsedMs = timeMs - round.fromMs;
    if (round.stage === "peek" && round.isNew) {
      Object.assign(game, planMystery(random, players));
      for (const player of players) Object.assign(player, fresh(), { cueMs: between(random, 0, STAGGER_MS) });
      emit({ type: "began" });
    } else if (round.stage === "pose") {
      for (const player of players) {
        // The bluffer's phone buzzes too, or its silence would give them away.
        if (!player.hasCue && elapsedMs >= player.cueMs) whisper([player], { type: "cue" });
        player.hasCue = elapsedMs >= player.cueMs;
        const pose = poseOf(player.input.arms);
        if (pose === game.pose) player.heldMs += 1000 * dtS;
        const sampleMs = player.trace.length * SAMPLE_MS;
        if (sampleMs <= elapsedMs) player.trace.push(isLit(round.index, player.seat, sampleMs) ? pose : UNSEEN);
      }
    } else if (round.stage === "vote") {
      for (const player of players) {
        const suspect = game.suspects[player.input.choice ?? NOBODY];
        if (!suspect || suspect.seat === player.vote) continue;
        if (!player.hasVoted) emit({ type: "voted", playerId: player.id });
        Object.assign(player, { vote: suspect.seat, votedMs: elapsedMs, hasVoted: true });
      }
      if (players.every(({ hasVoted, votedMs }) => hasVoted && elapsedMs - votedMs >= SETTLE_MS)) next();
    } else if (round.stage === "accuse" && round.isNew) emit({ type: "accused" });
    else if (round.stage === "tell" && round.isNew) {
      // Points move only now: a point for the pose, given any sooner, would show who had it.
      game.verdict = judge(players, game.bluffer, isBlackout(round.index) ? 2 : 1);
      emit({ type: "unmasked", verdict: game.verdict });
      for (const player of players) {
        player.points += player.gain;
        if (player.gain > 0) emit({ type: "gained", playerId: player.id, gain: player.gain });
      }
    }
  },
  view: ({ bluffer, suspects, verdict }, { players, round: { stage } }) => ({
    suspects: stage === "peek" || stage === "pose" ? [] : suspects,
    traces: stage === "vote" ? players.map(({ seat, trace }) => ({ seat, trace: [...trace] })) : [],
    votes: stage === "accuse" || stage === "tell" ? players.map(({ seat, vote }) => ({ seat, vote })) : [],
    truth: stage === "tell" && verdict ? { bluffer, verdict } : null,
  }),
  own({ seat, hasCue, gain }, { pose, bluffer, suspects, verdict }, { round: { stage } }) {
    const isBluffer = verdict === null && seat === bluffer;
    return {
      isBluffer,
      pose: stage === "pose" && hasCue && !isBluffer ? armsOf(pose) : null,
      suspects: stage === "vote" ? suspects.map(({ id }) => id) : [],
      gain: stage === "tell" && verdict ? gain : null,
    };
  },
  score: ({ points }) => points,
  bot({ pose, bluffer, suspects }, { me, players, timeMs, round: { index, stage, fromMs }, skill, luck }) {
    const elapsedMs = timeMs - fromMs;
    if (stage !== "pose" && (stage !== "vote" || elapsedMs < 3000 + 3500 * luck(index, 1))) return {};
    const others = players.filter((player) => player !== me);
    const traces = others.map(({ trace }) => trace);
    if (stage === "pose") {
      const reactionMs = 450 + 500 * (1 - skill) + 450 * luck(index, 2);
      const knownAt = (atMs: number): number =>
        me.seat === bluffer ? commonPose(traces, atMs) : atMs >= me.cueMs ? pose : AT_EASE;
      // One arm and then the other, as a thumb does it.
      const gapMs = luck(index, 3) < 0.5 ? 300 : -300;
      const { left } = armsOf(knownAt(elapsedMs - reactionMs - Math.max(0, gapMs)));
      const { right } = armsOf(knownAt(elapsedMs - reactionMs - Math.max(0, -gapMs)));
      return { arms: { left, right } };
    }
    const truePose = me.seat === bluffer ? commonPose(traces, 1000 * POSE_S) : pose;
    const suspicions = suspects.map(({ seat }) => {
      const trace = others.find((player) => player.seat === seat)?.trace;
      return trace ? lastAstrayMs(trace, truePose) + (2800 - 2400 * skill) * luck(index, 4, seat) : -1000;
    });
    return { choice: suspicions.indexOf(Math.max(...suspicions)) };
  },
});
