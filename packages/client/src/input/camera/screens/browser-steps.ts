/** The taps that get past a certificate warning, or end it for good, in each browser's own words. */
import { words } from "../../../words/camera.ts";

type Browser = Pick<Navigator, "userAgent" | "maxTouchPoints">;

/** Every browser on Apple's systems calls itself Safari too. Only Safari leaves out a name of its own. */
const OWN_NAME = /Chrome|CriOS|Firefox|FxiOS|Edg|OPT\/|OPiOS|GSA\/|DuckDuckGo|Ddg\//;

function isSafari({ userAgent }: Browser): boolean {
  return /iPhone|iPad|Macintosh/.test(userAgent) && !OWN_NAME.test(userAgent);
}

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
function isIos({ userAgent, maxTouchPoints }: Browser): boolean {
  return /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 0);
}

export function stepPastTheWarning(browser: Browser): string {
  return isSafari(browser) ? words.stepPastSafari() : words.stepPastOthers();
}

/** iOS takes a certificate only from Safari. In any other browser there, a download would lead nowhere. */
export function stepsToTrust(browser: Browser, address: string): { lines: string[]; downloadsHere: boolean } {
  const downloadsHere = isSafari(browser) || !isIos(browser);
  const fetch = downloadsHere ? words.stepGetInSafari() : words.stepOpenSafari({ address });
  const lines =
    isSafari(browser) || isIos(browser)
      ? [fetch, words.stepInstallProfile(), words.stepTrustProfile()]
      : [words.stepGet(), words.stepInstall()];
  return { lines: [...lines, words.stepReload()], downloadsHere };
}
