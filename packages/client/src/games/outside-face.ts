/** Loads the face of a game from the server's `--games` folder, and hands it this page's own copy of the kit. */
import * as rulesKit from "@romp/shared/kit/index";
import type { Face } from "../kit/face/face.ts";
import * as faceKit from "../kit/index.ts";
import { el } from "../ui/dom.ts";

/** What the server's outside/bundle.ts makes. */
interface FaceScript {
  css: string;
  run(require: (name: string) => object): { default: Face };
}

const styles = new Map<string, HTMLStyleElement>();

export async function loadOutsideFace(id: string, url: string): Promise<{ default: Face }> {
  const { css, run }: FaceScript = await import(/* @vite-ignore */ url);
  const exports = run((name) => (name === "romp/kit" ? rulesKit : faceKit));
  if (!exports.default?.game) throw new Error(`The default export of ${id}'s face.ts must be what defineFace returns.`);
  styles.get(id)?.remove();
  if (css) styles.set(id, document.head.appendChild(el("style", {}, css)));
  return exports;
}
