import { catalogue } from "@romp/shared/words/catalogue";

/** What a page says when its scripts cannot run. The build writes these into the HTML. */
export const shellWords = catalogue("shell", {
  noScript: "Romp needs JavaScript.",
  tooOldTitle: "This browser is too old for Romp.",
  tooOld: "Use Chrome {chrome}, Safari {safari} (iOS {safari}), Firefox {firefox} or newer.",
});
