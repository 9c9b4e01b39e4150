import type { Hint } from "@romp/shared/protocol/lobby";
import { hintWords } from "../words/hint.ts";

/** Each is said when it is read, not when this loads. */
export const HINT_TEXT = Object.defineProperties(
  {} as Record<Hint, string>,
  Object.fromEntries(Object.entries(hintWords).map(([hint, get]) => [hint, { get }])),
);
