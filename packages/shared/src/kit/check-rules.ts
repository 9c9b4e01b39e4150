import { GameMistake } from "../games/mistakes.ts";
import { MOVES } from "../input/moves.ts";
import type { AnyRules } from "./rules.ts";

/** The kit keeps these on every player, in the rules or in the face. */
export const KIT_FIELDS = [
  "id",
  "playerId",
  "seat",
  "team",
  "place",
  "input",
  "commands",
  "isGentle",
  "delayMs",
  "name",
  "heroId",
  "color",
];

export const GAME_ID = /^[a-z][a-z0-9-]{0,39}$/;
const MOST_PLAYERS = 40;

function firstFault(rules: AnyRules): string | undefined {
  const { id, words, players, moves, seconds, rounds, columns = {}, gameColumns = {} } = rules;
  if (!GAME_ID.test(id ?? "")) return "needs an id of up to 40 small letters, digits and hyphens";
  if (!words?.title || !words.blurb) return "needs `words`, with a title and a blurb";
  if (!(players?.min >= 1 && players.min <= players.max && players.max <= MOST_PLAYERS)) {
    return `needs \`players\` with a min and a max from 1 to ${MOST_PLAYERS}`;
  }
  const missing = (["moves", "setup", "player", "step", "score", "bot"] as const).find((part) => !rules[part]);
  if (missing) return `has no \`${missing}\``;
  const unknownMove = moves.find((move) => !MOVES.includes(move));
  if (unknownMove) return `reads "${unknownMove}", but the moves are ${MOVES.join(", ")}`;
  if (rules.teams !== undefined && ![2, 3, 4].includes(rules.teams)) return "needs 2, 3 or 4 `teams`, or none";
  if (rounds && !(rounds.count >= 1 && Object.keys(rounds.stages).length > 0))
    return "has `rounds` with nothing in them";
  if (!rounds && !(seconds && seconds > 0)) return "would never end: give it `seconds` or `rounds`";
  const names = [...Object.keys(columns), ...Object.keys(gameColumns)];
  const taken = names.find((name, index) => KIT_FIELDS.includes(name) || names.indexOf(name) < index);
  return taken && `has a column "${taken}", a name that the kit or another column has taken`;
}

/** Types say most of this already, but a game's folder is loaded without them. */
export function checkRules(rules: AnyRules): void {
  const fault = firstFault(rules);
  if (fault) throw new GameMistake(rules.id, fault);
}
