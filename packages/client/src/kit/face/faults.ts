import { toast } from "../../ui/toast.ts";
import { words } from "../../words/kit.ts";
import type { Face } from "./face.ts";

const reported = new WeakMap<Face, Set<string>>();

/**
 * Runs a maker's code. If it throws, that is said once, on the screen and in the console, and the page goes on: Phaser
 * would otherwise stop drawing for the rest of the evening.
 */
export function guarded<Result>(face: Face, part: string, call: () => Result): Result | undefined {
  try {
    return call();
  } catch (error) {
    const text = words.fault({
      game: face.game.id,
      part,
      cause: error instanceof Error ? error.message : String(error),
    });
    const said = reported.get(face) ?? new Set();
    if (said.has(part)) return undefined;
    reported.set(face, said.add(part));
    toast(text);
    reportError(error);
    return undefined;
  }
}
