import { pick } from "../random.ts";
import type { Session } from "./session.ts";

const MOODS = ["Jolly", "Zippy", "Brave", "Lucky", "Cosy", "Witty", "Bouncy", "Mighty", "Fizzy", "Merry", "Dizzy"];
const SNACKS = ["Mango", "Waffle", "Pickle", "Noodle", "Muffin", "Taco", "Peach", "Bagel", "Olive", "Pretzel"];

/** A name that nobody in the session has. There are more of them than any game has seats. */
export function friendlyName(session: Session, isBot = false): string {
  const taken = new Set([...session.seats, ...session.applicants].map(({ name }) => name));
  const names = (isBot ? ["Robo"] : MOODS).flatMap((first) => SNACKS.map((snack) => `${first} ${snack}`));
  const free = names.filter((name) => !taken.has(name));
  return pick(session.random, free.length > 0 ? free : names);
}
