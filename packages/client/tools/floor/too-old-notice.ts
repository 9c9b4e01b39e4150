import type { Plugin } from "vite";
import { shellWords } from "../../src/words/shell.ts";
import { AT_THE_FLOOR, FLOOR } from "./browsers.ts";

const LOOK = "margin:0;padding:10%;color:#fff;font:4vmax sans-serif;background:#33266b";

/**
 * Puts a notice in each page, which a style rule hides from the floor up. It needs no script, so it shows where none
 * can be parsed, and it costs no request. src/floor/start-page.ts goes no further while it shows.
 */
export function tooOldNotice(): Plugin {
  const words = `<b>${shellWords.tooOldTitle()}</b><br>${shellWords.tooOld(FLOOR)}`;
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
        { tag: "p", attrs: { id: "too-old", "data-unless": AT_THE_FLOOR }, children: words, injectTo: "body" },
        { tag: "noscript", children: shellWords.noScript(), injectTo: "body-prepend" },
      ],
    },
  };
}
