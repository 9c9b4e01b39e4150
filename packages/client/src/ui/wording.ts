import { listOf } from "@romp/shared/words/catalogue";
import { commonWords } from "../words/common.ts";

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** One or two players by name, and more by number. */
export function namesOf(players: readonly { name: string }[]): string {
  return players.length > 2
    ? commonWords.players({ count: players.length })
    : listOf(players.map(({ name }) => isolated(name)));
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Unicode's stand-in for an object in a line of text. */
const SLOT = "\ufffc";

/** A sentence with an element in it, wherever the language puts it. `say` passes what it is given as that parameter. */
export function around(element: Node, say: (slot: string) => string): (Node | string)[] {
  const [before = "", after = ""] = say(SLOT).split(SLOT);
  return [before, element, after].filter(Boolean);
}
