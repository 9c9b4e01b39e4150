import { QUALITIES } from "../kit/stage/quality.ts";
import { displayWords } from "../words/display.ts";

/** What the display would otherwise find out for itself. */
export interface DrawingChoice {
  renderer?: "webgl" | "canvas";
  /** An index into QUALITIES. */
  level?: number;
  problem?: string;
}

/** Reads `?renderer=` and `?quality=`, which counts from 1, the lowest. */
export function readDrawingChoice(query: URLSearchParams): DrawingChoice {
  const [renderer, quality] = [query.get("renderer"), query.get("quality")];
  const choice: DrawingChoice = {};
  if (renderer === "webgl" || renderer === "canvas") choice.renderer = renderer;
  else if (renderer !== null) choice.problem = displayWords.badRenderer();
  const level = QUALITIES.length - Number(quality);
  if (level in QUALITIES) choice.level = level;
  else if (quality !== null) choice.problem = displayWords.badQuality({ max: QUALITIES.length });
  return choice;
}
