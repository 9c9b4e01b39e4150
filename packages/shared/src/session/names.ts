import { distinctName } from "../protocol/typed-text.ts";
import { pick } from "../random.ts";
import { nameWords } from "../words/names.ts";
import type { Session } from "./session.ts";

/** The name as asked for, numbered if anyone but `playerId` has it. */
export function freeName({ seats, applicants }: Session, name: string, playerId: string | null = null): string {
  const others = [...seats.filter((it) => it.playerId !== playerId), ...applicants.filter((it) => it.id !== playerId)];
  return distinctName(name, others);
}

/** A name that nobody in the session has. There are more of them than any game has seats. */
export function friendlyName(session: Session, isBot = false): string {
  const taken = new Set([...session.seats, ...session.applicants].map(({ name }) => name));
  const moods = nameWords.moods().split(", ");
  const snacks = nameWords.snacks().split(", ");
  const names = isBot
    ? snacks.map((snack) => nameWords.bot({ snack }))
    : moods.flatMap((mood) => snacks.map((snack) => nameWords.person({ mood, snack })));
  const free = names.filter((name) => !taken.has(name));
  return pick(session.random, free.length > 0 ? free : names);
}
