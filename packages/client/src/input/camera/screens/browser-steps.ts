/** The taps that get past a certificate warning, or end it for good, in each browser's own words. */

const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent);
const isSafari = isApple && !/Chrome|CriOS|Firefox|FxiOS|Edg/.test(navigator.userAgent);

export const PAST_THE_WARNING = isSafari
  ? "Tap *Show Details*, then *visit this website*."
  : "Tap *Advanced*, then *Proceed* or *Accept the Risk*.";

export const TO_TRUST = isApple
  ? [
      "Tap *Get the certificate*, then *Allow*.",
      "In Settings, tap *Profile Downloaded*, then *Install*.",
      "In Settings, open *General › About › Certificate Trust Settings* and turn on *Romp*.",
    ]
  : ["Tap *Get the certificate*.", "In Settings, search for *CA certificate* and install the file *romp.crt*."];
