/** Finds something true to say of each person at the end of a Cup. */
import type { Award } from "../../protocol/cup.ts";
import type { CupRecord, RoundResult } from "./cup.ts";

/** Less than this is a twitch, and no feat. */
const FEWEST_MOVES = 3;
const FEWEST_SECONDS = 5;
const FEWEST_STEADY_ROUNDS = 3;

export interface Contender {
  record: CupRecord;
  /** Null for someone who has gone. Their feats still stand in the way of anybody's "most". */
  finalPlace: number | null;
  isPerson: boolean;
}

const tookPart = ({ didNothing }: RoundResult): boolean => !didNothing;
/** A draw is no win, and nor is being carried by a team. */
const isWin = (result: RoundResult): boolean => result.place === 1 && result.beaten > 0 && tookPart(result);
const secondsRun = ({ record }: Contender): number => Math.floor(record.runningMs / 1000);

/** Places gained since their lowest, counting only a low that they went on to play their way out of. */
function climbOf({ record: { results }, finalPlace }: Contender): number {
  const earlier = results.slice(0, Math.max(0, results.findLastIndex(tookPart)));
  return finalPlace === null ? 0 : Math.max(0, ...earlier.map(({ cupPlace }) => cupPlace - finalPlace));
}

/** Every award that is true of them, the most telling first. */
function awardsDue(contender: Contender, everyone: Contender[], roundsScored: number): Award[] {
  const { results, jumps, ducks, goodPicks } = contender.record;
  const leads = (measure: (it: Contender) => number, least: number): boolean =>
    measure(contender) >= least && everyone.every((it) => it === contender || measure(it) < measure(contender));
  const played = results.filter(tookPart);
  const wins = results.filter(isWin);
  const seconds = secondsRun(contender);
  const isSteady =
    played.length === roundsScored &&
    roundsScored >= FEWEST_STEADY_ROUNDS &&
    played.every(({ place, field, beaten }) => place <= field / 2 && beaten > 0);
  const [best] = played.filter(({ beaten }) => beaten > 0).sort((one, other) => one.place - other.place);
  const fromPlace = (contender.finalPlace ?? 0) + climbOf(contender);

  const due: (Award | false | undefined)[] = [
    leads((it) => it.record.results.filter(isWin).length, 2) && { id: "most_wins", count: wins.length },
    leads(climbOf, 1) && { id: "comeback", fromPlace },
    leads((it) => it.record.jumps, FEWEST_MOVES) && { id: "most_jumps", count: jumps },
    leads(secondsRun, FEWEST_SECONDS) && { id: "most_running", seconds },
    leads((it) => it.record.ducks, FEWEST_MOVES) && { id: "most_ducks", count: ducks },
    ...wins.map(({ game }): Award => ({ id: "won_game", game })),
    isSteady && { id: "steady", place: Math.max(...played.map(({ place }) => place)) },
    best && wins.length === 0 && { id: "best_game", game: best.game, place: best.place },
    goodPicks >= 2 && { id: "good_picks", count: goodPicks },
    jumps >= FEWEST_MOVES && { id: "jumps", count: jumps },
    seconds >= FEWEST_SECONDS && { id: "running", seconds },
    played.length > 0 && { id: "played", count: played.length },
  ];
  return due.filter((award) => typeof award === "object");
}

const kindOf = (award: Award): string => ("game" in award ? `${award.id} ${award.game}` : award.id);

const OWN_COUNTS: readonly Award["id"][] = ["jumps", "running", "played"];

/** For a Cup in which nobody is ranked: something that they did, which says nothing of anyone else. */
export function ownCount(contender: Contender): Award | null {
  return awardsDue(contender, [], 0).find(({ id }) => OWN_COUNTS.includes(id)) ?? null;
}

/** One for each person at the finale. Whoever has the fewest to choose from goes first, so that few are alike. */
export function giveAwards(everyone: Contender[], roundsScored: number): Map<Contender, Award> {
  const claims = everyone
    .filter(({ isPerson, finalPlace }) => isPerson && finalPlace !== null)
    .map((contender) => ({ contender, due: awardsDue(contender, everyone, roundsScored) }))
    .sort((one, other) => one.due.length - other.due.length);
  const taken = new Set<string>();
  return new Map(
    claims.map(({ contender, due }) => {
      const award = due.find((it) => !taken.has(kindOf(it))) ?? due[0] ?? { id: "watched" };
      taken.add(kindOf(award));
      return [contender, award];
    }),
  );
}
