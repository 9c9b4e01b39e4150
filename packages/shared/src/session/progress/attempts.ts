/** One person's game, from its start to the verdict on whether it was their best. */
import type { CourseId, Mark, Ranking } from "../../games/game.ts";
import { type Best, PROFILE_LIMITS, type Way } from "../../protocol/progress.ts";
import type { Standing } from "../../protocol/server-messages.ts";
import { optionsInPlay } from "../options.ts";
import { pointsFor } from "../points.ts";
import { isPerson } from "../roster.ts";
import type { Play, Seat, Session } from "../session.ts";
import { type Exertion, newExertion, wayOf } from "./exertion.ts";
import { holderOf, keep, type Logbook, logbookOf, setLogbook } from "./logbooks.ts";

export interface Attempt {
  /** That of whoever began the game, whatever becomes of the seat. */
  logbook: Logbook;
  exertion: Exertion;
  isAssisted: boolean;
}

type Contest = Omit<Best, "value" | "ghost">;

/** Not someone whose turn it is at a class's one device. */
const isAlone = ({ seats, people }: Session): boolean =>
  seats.filter(isPerson).length === 1 && people.filter(({ isHere }) => isHere).length <= 1;

const isSameContest = (one: Contest, other: Contest): boolean =>
  one.game === other.game &&
  one.course === other.course &&
  one.way === other.way &&
  one.isAssisted === other.isAssisted;

const bestIn = ({ bests }: Logbook, contest: Contest): Best | undefined =>
  bests.find((best) => isSameContest(best, contest) && best.edition === contest.edition);

/** Narrowest first. */
function contestsOf(session: Session, { state }: Play, way: Way, isAssisted: boolean): Contest[] {
  const { id: game, match } = session.game;
  const { isTimed = false, courses } = match?.bests ?? {};
  const ids: CourseId[] = courses?.(state) ?? [{ course: Object.values(optionsInPlay(session)).join(", ") }];
  return ids.map(({ course, edition = "" }) => ({ game, course, edition, way, isAssisted, isTimed }));
}

/** Gives the `ghost` that they enter the game with. Nothing is counted for those who have no use for it. */
export function beginAttempt(session: Session, play: Play, seat: Seat): readonly number[] | undefined {
  const { match } = session.game;
  const isSoloRace = match?.bests?.isTimed && isPerson(seat) && isAlone(session);
  let logbook = logbookOf(session, seat);
  if (!match || !(logbook?.profile || isSoloRace)) return undefined;
  logbook ??= setLogbook(session, holderOf(seat), null);
  const isAssisted = seat.assists.length > 0;
  play.attempts.set(seat.playerId, { logbook, exertion: newExertion(seat), isAssisted });
  if (!logbook.profile) return [];
  const contests = contestsOf(session, play, wayOf(seat, session.game), isAssisted);
  return contests.map((contest) => bestIn(logbook, contest)).find(Boolean)?.ghost ?? [];
}

/** For a game left or cut short: the minutes count, and nothing else does. */
export function giveUpAttempt(session: Session, playerId: string): void {
  const attempt = session.play?.attempts.get(playerId);
  session.play?.attempts.delete(playerId);
  if (!attempt?.exertion.way) return;
  keep(session, attempt.logbook, { activeMs: attempt.exertion.activeMs, finished: null, bests: [] });
}

function markOf({ game }: Session, { state }: Play, ranking: readonly Ranking[], rank: Ranking): Mark | null {
  const { score } = rank as Ranking & { score?: unknown };
  const plain = { value: typeof score === "number" ? score : pointsFor(ranking, rank, false) };
  const mark: Mark | null = game.match?.bests ? game.match.bests.markOf(state, rank.playerId) : plain;
  if (!mark || !Number.isFinite(mark.value)) return null;
  return (mark.ghost?.length ?? 0) <= PROFILE_LIMITS.ghost ? mark : { value: mark.value };
}

/** Judges a finished game, and gives what that adds to the player's standing. A first result sets a best, and beats none. */
export function finishAttempt(
  session: Session,
  play: Play,
  ranking: readonly Ranking[],
  rank: Ranking,
): Pick<Standing, "isNewBest" | "solo"> {
  const attempt = play.attempts.get(rank.playerId);
  play.attempts.delete(rank.playerId);
  if (!attempt?.exertion.way) return {};
  const { logbook, isAssisted, exertion } = attempt;
  const { way, activeMs, runningMs, intensityMs } = { ...exertion, way: attempt.exertion.way };
  const mark = markOf(session, play, ranking, rank);
  const rivals = contestsOf(session, play, way, isAssisted).map((it) => ({ contest: it, old: bestIn(logbook, it) }));
  const won = rivals.flatMap(({ contest, old }) => {
    if (!mark || (old && (contest.isTimed ? mark.value >= old.value : mark.value <= old.value))) return [];
    return { best: { ...contest, value: mark.value, ghost: mark.ghost ?? [] }, old };
  });
  const bests = won.map(({ best }) => best);
  logbook.bests = [...logbook.bests.filter((old) => !bests.some((best) => isSameContest(old, best))), ...bests];
  keep(session, logbook, { activeMs, finished: way, bests });

  const solo = {
    way,
    best: rivals.find(({ old }) => old)?.old?.value ?? null,
    activeMs: Math.round(activeMs.body + activeMs.thumb),
    effort: runningMs > 0 ? Math.round((100 * intensityMs) / runningMs) / 100 : null,
    isKept: logbook.profile !== null,
  };
  return { ...(won.some(({ old }) => old) && { isNewBest: true }), ...(isAlone(session) && { solo }) };
}
