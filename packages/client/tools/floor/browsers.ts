export type Browsers = Record<"chrome" | "safari" | "firefox", number>;

/** The oldest browsers that the pages work in. The build's target, its check and the too-old notice come from this. */
export const FLOOR: Browsers = { chrome: 87, safari: 15, firefox: 115 };

/** The oldest that pass the test in src/floor/start-page.ts, and so get no polyfills. */
export const UNAIDED: Browsers = { chrome: 119, safari: 17.4, firefox: 125 };

export const BUILD_TARGET = {
  cssTarget: [...Object.entries(FLOOR).map(([browser, version]) => browser + version), `ios${FLOOR.safari}`],
  // Named here, these browsers would have every class field rewritten, which adds 23 KB to a phone's first load.
  // They have nearly all of ES2022, and check-bundle.ts refuses the rest.
  target: "es2022",
};

/**
 * True from the floor up. Firefox 115 brought `animation-composition`, Safari 15 `aspect-ratio` and Chromium 87 `inset`.
 * Only Safari has `-webkit-hyphens`, and only Firefox `-moz-appearance`.
 */
export const AT_THE_FLOOR: string = [
  "(animation-composition:add)",
  "((aspect-ratio:1) and (-webkit-hyphens:none))",
  "((inset:0) and (not ((-webkit-hyphens:none) or (-moz-appearance:none))))",
].join(" or ");
