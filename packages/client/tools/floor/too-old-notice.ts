import { LANGUAGES } from "@romp/shared/words/language";
import { translated } from "@romp/shared/words/translations";
import type { Plugin } from "vite";
import { shellWords } from "../../src/words/shell.ts";
import { AT_THE_FLOOR, FLOOR } from "./browsers.ts";

const LOOK = "margin:0;padding:5%;color:#fff;font:2.2vmax sans-serif;background:#33266b";

/**
 * Puts a notice in each page, which a style rule hides from the floor up. It needs no script, so it shows where none
 * can be parsed, and it costs no request. For the same reason it is in every language.
 * src/floor/start-page.ts goes no further while it shows.
 */
export function tooOldNotice(): Plugin {
  const inEach = (say: (words: typeof shellWords) => string): string =>
    LANGUAGES.map((language) => `<p lang="${language}">${say(translated(shellWords, language))}</p>`).join("");
  const notice = inEach((words) => `<b>${words.tooOldTitle()}</b><br>${words.tooOld(FLOOR)}`);
  return {
    name: "romp:too-old-notice",
    transformIndexHtml: {
      // After the build's own pass over styles, which knows the answer for its targets and might fold it away.
      order: "post",
      handler: () => [
        {
          tag: "style",
          children: `#too-old{${LOOK}}@supports ${AT_THE_FLOOR}{#too-old{display:none}}`,
          injectTo: "head",
        },
        { tag: "div", attrs: { id: "too-old", "data-unless": AT_THE_FLOOR }, children: notice, injectTo: "body" },
        { tag: "noscript", children: inEach((words) => words.noScript()), injectTo: "body-prepend" },
      ],
    },
  };
}
