/** Which games fill the time that is left. */
import type { Effort, Game } from "../../../games/game.ts";
import { movesOf } from "../../../games/listing.ts";
import { CLOCK_MOVES, type ClockPlan } from "../../../protocol/clock.ts";
import { pick, shuffled } from "../../../random.ts";
import { PASS_MS } from "../../group/hand-over.ts";
import { waitingPeople } from "../../group/people.ts";
import { lobbyGame } from "../../roster.ts";
import type { Session } from "../../session.ts";
import { suits } from "../choices.ts";
import type { Cup } from "../cup.ts";
import { CARD_MS } from "../interval.ts";
import { carriedPeople, peopleToCast } from "./cast.ts";
import { type ClockRun, forGamesMs, REST_MS, warmUpMs } from "./run.ts";

/** For a game that does not say how long it is. */
const UNKNOWN_MS = 90_000;
/** When no whole game fits, one is still begun if it can have this long. */
export const SHORTEST_GAME_MS = 40_000;
/** The best of this many random line-ups is taken. */
const DRAWS = 16;
/** A line-up is judged by the time that it leaves over, plus these for its last game. */
const CUT_SHORT_COST_MS = 45_000;
const LAST_GAME_COST_MS: Record<Effort, number> = { restful: 0, lively: 10_000, tiring: 60_000 };

const lengths = new WeakMap<Game, number>();

/** A game that throws here will throw as it starts too, which is where that is reported. */
function lengthOf(game: Game): number {
  try {
    return game.match?.lengthMs?.() || UNKNOWN_MS;
  } catch {
    return UNKNOWN_MS;
  }
}

/** A card and a rest, with time to pass the devices on if people are taking turns. */
const overheadMs = (session: Session): number => CARD_MS + REST_MS + (waitingPeople(session).length > 0 ? PASS_MS : 0);

function playMs(game: Game): number {
  if (!lengths.has(game)) lengths.set(game, lengthOf(game));
  return lengths.get(game) ?? UNKNOWN_MS;
}

/** The chosen games that suit who is here. If none does, the time is better spent on others than on nothing. */
export function playableGames(session: Session, plan: ClockPlan, isFollowAlong: boolean, nowMs: number): Game[] {
  const people = peopleToCast(session, nowMs);
  const isLed = isFollowAlong || carriedPeople(session, plan.bodiesOnly, nowMs).length === people.length;
  const byMotion = people.some(({ playsWith }) => playsWith === "motion");
  const allowed = CLOCK_MOVES[isLed ? "copied" : plan.bodiesOnly ? "body" : "any"].filter(
    // A phone that is held for its motion has buttons for the arms.
    (move) => !(plan.bodiesOnly && byMotion && move === "arms"),
  );
  const suitable = session.games.filter(
    (game) =>
      (game.effort || game.id === lobbyGame(session).id) &&
      game.match &&
      suits(session, game, people) &&
      movesOf(game).every((move) => allowed.includes(move)) &&
      !(isLed && !game.bot) &&
      !((isLed || plan.bodiesOnly) && game.commands),
  );
  const chosen = suitable.filter(({ id }) => plan.games.includes(id));
  return chosen.length > 0 ? chosen : suitable;
}

/** Lower goes first: every game has its turn, none comes twice running, and a breather follows a tiring one. */
function turnOf(game: Game, before: readonly Game[]): number {
  const last = before.at(-1);
  const isTooTiring = game.effort === "tiring" && (last?.effort ?? "tiring") === "tiring";
  return before.filter(({ id }) => id === game.id).length + (isTooTiring ? 1.5 : 0) + (game.id === last?.id ? 100 : 0);
}

function drawLineUp(session: Session, games: Game[], played: Game[], timeMs: number, first?: Game) {
  const aroundMs = overheadMs(session);
  const roundMs = (game: Game): number => aroundMs + playMs(game);
  const lineUp = first ? [first] : [];
  let spareMs = timeMs - (first ? roundMs(first) : 0);
  while (spareMs >= aroundMs + SHORTEST_GAME_MS) {
    const before = [...played, ...lineUp];
    const whole = games.filter((game) => roundMs(game) <= spareMs);
    const inTurn = shuffled(session.random, whole.length > 0 ? whole : games);
    const [next] = inTurn.sort((one, other) => turnOf(one, before) - turnOf(other, before));
    if (!next) break;
    lineUp.push(next);
    spareMs -= roundMs(next);
  }
  const costMs = (spareMs < 0 ? CUT_SHORT_COST_MS : spareMs) + LAST_GAME_COST_MS[lineUp.at(-1)?.effort ?? "lively"];
  return { lineUp, costMs };
}

/**
 * The games still to come, which is none once the cool-down is due. Only the first is binding, since games end early
 * and people come and go. It is `wanted`, if that still suits.
 */
export function lineUpGames(session: Session, cup: Cup, run: ClockRun, nowMs: number, wanted?: Game): Game[] {
  const games = playableGames(session, run.plan, run.isFollowAlong, nowMs);
  const played = cup.played.flatMap((id) => session.games.find((game) => game.id === id) ?? []);
  const first = games.find((game) => game === wanted);
  const draws = Array.from({ length: DRAWS }, () => drawLineUp(session, games, played, forGamesMs(run), first));
  return draws.reduce((best, draw) => (draw.costMs < best.costMs ? draw : best)).lineUp;
}

/** Before the start, the lobby shows a first game that is lively if any is, and about how many rounds there will be. */
export function previewRun(session: Session, cup: Cup, plan: ClockPlan, nowMs: number): void {
  const games = playableGames(session, plan, plan.followAlong, nowMs);
  const gentlest = (["lively", "restful"] as const).map((effort) => games.filter((game) => game.effort === effort));
  const openers = [...gentlest, games].find((some) => some.length > 0) ?? [lobbyGame(session)];
  const game = openers.includes(session.game) ? session.game : pick(session.random, openers);
  const rounds = Math.max(
    1,
    Math.floor(forGamesMs({ plan, usedMs: warmUpMs(plan) }) / (overheadMs(session) + playMs(game))),
  );
  if (game !== session.game || rounds !== cup.rounds) session.changed = true;
  session.game = game;
  cup.rounds = rounds;
}
