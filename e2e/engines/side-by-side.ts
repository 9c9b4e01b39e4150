/** The big screen and a phone as two frames of one window, so that both are in view and one driver works both. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { builtPages } from "../../packages/server/src/http/pages.ts";
import { drawSparingly } from "../support/thrift.ts";
import type { BrowserWindow } from "./engines.ts";

const PAGES_DIR = process.env.PAGES_DIR ?? join(import.meta.dirname, "../../build/pages");
const FRAMES = `<!doctype html><body style="margin:0;display:flex;gap:10px;background:#000">
<iframe name="display" src="/" width="960" height="540" style="border:0"></iframe>
<iframe name="phone" width="390" height="700" style="border:0"></iframe>`;
/** Not every driver can run a script before a page's own, so the page is served with this one. */
const RECORDER = `top.errors = top.errors || [];
addEventListener("error", (event) => top.errors.push(event.message));
addEventListener("unhandledrejection", (event) => top.errors.push(String(event.reason)));
${process.env.SCREENSHOTS_DIR ? "" : `if (name === "display") (${drawSparingly})();`}`;

export function pagesSideBySide() {
  const pages = builtPages(PAGES_DIR);
  return (request, response, next) => {
    if (request.path === "/side-by-side") response.send(FRAMES);
    else if (request.path === "/recorder.js") response.type("js").send(RECORDER);
    else if (!request.path.endsWith(".html")) pages(request, response, next);
    else {
      const html = readFileSync(join(PAGES_DIR, request.path), "utf8");
      response.send(html.replace("<head>", '<head><script src="/recorder.js"></script>'));
    }
  };
}

export function frameOf(browser: BrowserWindow, name: "display" | "phone") {
  /** Runs a function in the window, given the frame's document. Undefined while it throws. */
  async function read(reader, ...args) {
    const call = `(${reader})(frames.${name}.document, ...${JSON.stringify(args)})`;
    return JSON.parse(
      (await browser.evaluate(`(() => { try { return JSON.stringify([${call}]) } catch { return "[]" } })()`)) ?? "[]",
    )[0];
  }
  const textsOf = (document, selector) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.getBoundingClientRect().height > 0)
      .map((element) => element.textContent.replace(/[\u2068\u2069]/g, ""));
  /** Where it is in the window, once a click there would reach it. */
  const middleOf = (document, selector) => {
    const element = document.querySelector(selector);
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    const frame = document.defaultView.frameElement.getBoundingClientRect();
    return element.contains(document.elementFromPoint(...middle)) && [frame.x + middle[0], frame.y + middle[1]];
  };

  return {
    read,
    expectTexts: (selector, texts) => expect.poll(() => read(textsOf, selector), { interval: 100 }).toEqual(texts),
    async click(selector) {
      const middle = await vi.waitUntil(() => read(middleOf, selector), { timeout: 20_000, interval: 100 });
      await browser.click(...middle.map(Math.round));
    },
  };
}
