import { defineGame, event, pick, type Random, type Round, shuffled } from "../../kit/index.ts";
import { words } from "./words.ts";

/** How much of the one sequence each round asks for. The last is asked for backwards, and counts double. */
const LENGTHS = [2, 3, 5, 6, 7];
const GONGS = [0, 1, 2, 3];
const NO_GONG = -1;
const STRIKE_MS = 680;
/** The cat holds each strike for this long, and then draws its paw back. */
const HELD_MS = 500;
/** An arm that was following the cat may still be pointing as the turn begins. */
const GRACE_MS = 400;
const WHOLE_BONUS = 2;
/** At the gentler pace this many wrong gongs in a game are forgiven, and the player tries again. */
const GENTLE_SLIPS = 2;
/** When no more than this share of the players are still copying, any who stop for this long are not waited for. */
const STRAGGLERS = { share: 1 / 8, stalledMs: 3000 };

export const isBackwards = (index: number): boolean => index === LENGTHS.length - 1;
export const lengthOf = (index: number): number => LENGTHS[index] ?? 0;
/** From the start of a round to the cat's first strike. */
export const leadMs = (index: number): number => (isBackwards(index) ? 3200 : index === 0 ? 1600 : 900);

/** Every gong gets a turn, and none comes twice running, so a double tap or a held arm can be ignored. */
function planSequence(random: Random): number[] {
  const sequence = shuffled(random, GONGS);
  while (sequence.length < Math.max(...LENGTHS)) {
    const others = GONGS.filter((gong) => gong !== sequence.at(-1));
    sequence.push(pick(random, others));
  }
  return sequence;
}

function answerOf(sequence: number[], index: number): number[] {
  const shown = sequence.slice(0, lengthOf(index));
  return isBackwards(index) ? shown.reverse() : shown;
}

/** The place in the sequence of the gong that the cat's paw is on. */
function struckAt({ stage, index, fromMs }: Round, timeMs: number): number | null {
  const intoMs = timeMs - fromMs - leadMs(index);
  const place = Math.floor(intoMs / STRIKE_MS);
  return stage === "watch" && intoMs >= 0 && intoMs % STRIKE_MS < HELD_MS && place < lengthOf(index) ? place : null;
}

/** The first round leaves its answer up, and the last shows where to start. */
function isTold(place: number, { stage, index }: Round): boolean {
  if (stage === "copy") return index === 0 || (isBackwards(index) && place === lengthOf(index) - 1);
  return stage === "tell";
}

export default defineGame({
  id: "copycat",
  words,
  players: { min: 1, max: 40 },
  moves: ["choice"],
  effort: "restful",
  sideBySide: true,
  setup: ({ random }) => ({ sequence: planSequence(random) }),
  player: () => ({ points: 0, done: 0, slipped: false, forgiven: 0, forgivenGong: NO_GONG, struckAtMs: 0 }),
  rounds: {
    count: LENGTHS.length,
    stages: {
      watch: (index) => (leadMs(index) + lengthOf(index) * STRIKE_MS) / 1000,
      // A camera takes about a second for each gong.
      copy: (index) => Math.min(10, 3 + 1.1 * lengthOf(index)),
      tell: 1.5,
    },
  },
  columns: { points: 1, done: 1, slipped: Boolean },
  events: {
    struck: event<{ gong: number }>(),
    turn: event(),
    eclipse: event(),
    right: event<{ done: number }>(),
    whole: event<{ gain: number }>(),
    slipped: event(),
    forgiven: event(),
  },
  step({ sequence }, { players, round, timeMs, dtS, emit, next }) {
    const answer = answerOf(sequence, round.index);
    const worth = isBackwards(round.index) ? 2 : 1;
    if (round.stage === "watch") {
      if (round.isNew)
        for (const player of players) Object.assign(player, { done: 0, slipped: false, forgivenGong: NO_GONG });
      if (round.isNew && isBackwards(round.index)) emit({ type: "eclipse" });
      const place = struckAt(round, timeMs);
      const isFresh = place !== null && place !== struckAt(round, timeMs - 1000 * dtS);
      if (isFresh) emit({ type: "struck", gong: sequence[place] ?? 0 });
    }
    if (round.stage !== "copy") return;
    if (round.isNew) emit({ type: "turn" });
    const copying = players.filter(({ done, slipped }) => !slipped && done < answer.length);
    const areStragglers = copying.length <= STRAGGLERS.share * players.length;
    for (const player of copying) {
      const { id: playerId, input, done } = player;
      const isRepeat = input.choice === answer[done - 1] || input.choice === player.forgivenGong;
      const isWrong = input.choice !== null && !isRepeat && timeMs - round.fromMs > GRACE_MS;
      const stalledMs = timeMs - Math.max(round.fromMs, player.struckAtMs);
      if (input.choice === answer[done]) {
        player.struckAtMs = timeMs;
        player.points += worth;
        player.forgivenGong = NO_GONG;
        emit({ type: "right", playerId, done: ++player.done });
      } else if (isWrong && player.isGentle && player.forgiven < GENTLE_SLIPS && timeMs < round.untilMs) {
        Object.assign(player, { forgiven: player.forgiven + 1, forgivenGong: input.choice, struckAtMs: timeMs });
        emit({ type: "forgiven", playerId });
      } else if (
        isWrong ||
        timeMs >= round.untilMs ||
        (areStragglers && !player.isGentle && stalledMs > STRAGGLERS.stalledMs)
      ) {
        player.slipped = true;
        emit({ type: "slipped", playerId });
      }
      if (player.done < answer.length) continue;
      player.points += worth * WHOLE_BONUS;
      emit({ type: "whole", playerId, gain: worth * (answer.length + WHOLE_BONUS) });
    }
    if (copying.length === 0) next();
  },
  view({ sequence }, { round, timeMs }) {
    const struck = struckAt(round, timeMs);
    const asked = sequence.slice(0, lengthOf(round.index));
    return { struck, tiles: asked.map((gong, place) => (place === struck || isTold(place, round) ? gong : null)) };
  },
  own: ({ done, slipped, forgivenGong }) => ({ done, slipped, mayRetry: forgivenGong !== NO_GONG }),
  score: ({ points }) => points,
  bot({ sequence }, { me, round, timeMs, skill, luck }) {
    const { index, stage, fromMs } = round;
    const paceMs = 600 + 300 * (1 - skill) + 250 * luck(index);
    if (stage !== "copy" || timeMs - fromMs < 300 + paceMs * (me.done + 1)) return {};
    const strain = (lengthOf(index) - 1) * (isBackwards(index) ? 1.6 : 1);
    const forgets = me.forgivenGong === NO_GONG && luck(index, me.done) < 0.05 * strain * (1.03 - skill);
    const answer = answerOf(sequence, index);
    const wrong = GONGS.find((gong) => gong !== answer[me.done] && gong !== answer[me.done - 1]);
    return { choice: (forgets ? wrong : answer[me.done]) ?? null };
  },
});
