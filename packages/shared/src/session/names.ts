import { distinctName } from "../protocol/typed-text.ts";
import { pick } from "../random.ts";
import type { Language } from "../words/language.ts";
import { nameWords } from "../words/names.ts";
import { translated } from "../words/translations.ts";
import type { Session } from "./session.ts";

/**
 * The name as asked for, numbered if anyone but `playerId` has it. A seat may ask for the name of someone on the host's
 * list, since that is how it becomes them.
 */
export function freeName({ seats, applicants, people }: Session, name: string, playerId: string | null = null): string {
  const turn = seats.find((it) => it.playerId === playerId)?.turn;
  const others = turn
    ? people.filter(({ id }) => id !== turn.personId)
    : [...seats.filter((it) => it.playerId !== playerId && !it.turn), ...applicants.filter((it) => it.id !== playerId)];
  return distinctName(name, others);
}

const lists = new Map<Language, { people: string[]; bots: string[] }>();

export function namesIn(language: Language): { people: string[]; bots: string[] } {
  let names = lists.get(language);
  if (!names) {
    const words = translated(nameWords, language);
    const [moods, snacks] = [words.moods().split(", "), words.snacks().split(", ")];
    const people = moods.flatMap((mood) => snacks.map((snack) => words.person({ mood, snack })));
    names = { people, bots: snacks.map((snack) => words.bot({ snack })) };
    lists.set(language, names);
  }
  return names;
}

/** A name that nobody in the session has. There are more of them than any game has seats. */
export function friendlyName(session: Session, isBot = false, language = session.language): string {
  const taken = new Set([...session.seats, ...session.applicants].map(({ name }) => name));
  const names = namesIn(language)[isBot ? "bots" : "people"];
  const free = names.filter((name) => !taken.has(name));
  return pick(session.random, free.length > 0 ? free : names);
}
