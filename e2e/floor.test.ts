import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as anyTest, expect } from "vitest";
import { AT_THE_FLOOR } from "../packages/client/tools/floor/browsers.ts";
import { checkBundle } from "../packages/client/tools/floor/check-bundle.ts";
import { checkCss } from "../packages/client/tools/floor/check-css.ts";
import { checkSource } from "../packages/client/tools/floor/check-source.ts";
import { temporaryFolder } from "../packages/server/test/test-server.ts";
import { startRoom } from "./controller-room.ts";
import { test } from "./support/browser-test.ts";

const ASSETS = join(import.meta.dirname, "../build/pages/assets");
/** The camera's model runs only where it can, and the polyfills test for whatever they use. */
const EXEMPT = /^(pose-worker|room-worker|network-worker|vision_|polyfills)/;

function problemsInBuilt(pattern, check) {
  const files = globSync(pattern, { cwd: ASSETS }).filter((file) => !EXEMPT.test(file));
  expect(files).not.toEqual([]);
  return files.flatMap((file) => check(readFileSync(join(ASSETS, file), "utf8")).map((why) => `${file}: ${why}`));
}

anyTest("the built styles hold nothing newer than the floor", () => {
  expect(problemsInBuilt("*.css", checkCss)).toEqual([]);
});

anyTest("the built scripts, dependencies included, call nothing newer than the floor", () => {
  expect(problemsInBuilt("*.js", checkBundle)).toEqual([]);
});

anyTest("the source uses nothing newer than the floor, by a check that finds what is", () => {
  const sample = join(temporaryFolder(), "sample.ts");
  const tooNew = [
    "document.body.showPopover()",
    "AbortSignal.any([])",
    '"".isWellFormed()',
    "document.body.style.scale",
    // Node's types declare some globals again, such as CompressionStream. The check of built scripts finds those.
    "new Highlight()",
  ];
  writeFileSync(sample, tooNew.map((use) => `void (${use});`).join("\n"));
  const errors = checkSource(sample);
  expect(errors.filter((error) => !error.includes("sample.ts"))).toEqual([]);
  expect(errors).toHaveLength(tooNew.length);
});

anyTest.each([
  "a:has(b){color:red}",
  "a:not(b,i){color:red}",
  "a{width:1cqw}",
  "a{height:calc(1dvh + 1px)}",
  "a{scale:2}",
  "a{aspect-ratio:1}",
  "a{overflow:clip}",
  "a{paint-order:stroke}",
  "a{color:color-mix(in srgb,var(--a),red)}",
  "@container (width>0){a{color:red}}",
])("the check finds %s too new", (css) => {
  expect(checkCss(css)).not.toEqual([]);
});

anyTest.each([
  "AbortSignal.timeout(1)",
  "new CompressionStream",
  "a.isSubsetOf(b)",
  "/(?<!a)b/",
  "class A{static{}}",
  "class A{#a;b(c){return #a in c}}",
  "class A{a=(b+1)*2}",
  "await a",
  "RegExp(`(?<=a)b`)",
  "crypto.randomUUID()",
])("the check finds %s too new", (code) => {
  expect(checkBundle(code)).not.toEqual([]);
});

test("a browser below the floor is told what to use, and asks for neither a seat nor a party", async () => {
  const room = await startRoom();
  const before = (page) =>
    page.route(/\/(play\/[^/]+)?$/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll(AT_THE_FLOOR, "(lacking:this)") });
    });
  for (const page of [await room.open({ before }), await room.party.openDisplay(room.server.url, { before })]) {
    await page.getByText(/too old for Romp.*Chrome 87, Safari 15 \(iOS 15\), Firefox 115/).waitFor();
    await page.waitForLoadState("networkidle");
  }
  expect(room.party.requests.filter((url) => url.includes("/matchmake/"))).toEqual([]);
});

test("a current browser fetches no polyfills", async () => {
  const room = await startRoom();
  await room.join("Ada", "Zip");
  expect(room.party.requests.filter((url) => url.includes("polyfills"))).toEqual([]);
});

test("a phone with no <dialog>, like Safari 15.0, opens and closes its menu", async () => {
  const room = await startRoom();
  const before = (page) =>
    page.addInitScript(() => {
      delete Promise.withResolvers;
      for (const name of ["show", "showModal", "close", "open", "returnValue"])
        delete HTMLDialogElement.prototype[name];
      Object.setPrototypeOf(HTMLDialogElement.prototype, HTMLUnknownElement.prototype);
      delete window.HTMLDialogElement;
    });
  const page = await room.join("Ada", "Zip", { before });
  await page.getByRole("button", { name: "Menu" }).tap();
  await page.getByRole("checkbox", { name: "No jumping" }).tap();
  await page.getByRole("checkbox", { name: "No jumping", checked: true }).waitFor();
  expect(await page.getByRole("dialog").boundingBox()).toSatisfy(({ y, height }) => y + height >= 843 && y > 0);
  await page.touchscreen.tap(195, 10);
  await page.getByRole("dialog").waitFor({ state: "detached" });
});
