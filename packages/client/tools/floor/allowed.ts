/** What the pages may use though it is newer than the floor, by its path in MDN's data. */

/** src/floor/polyfills.ts adds these. */
export const POLYFILLED: RegExp[] = [
  /^javascript\.builtins\.Array\.(at|findLast|findLastIndex|toReversed|toSorted|toSpliced|with)$/,
  /^javascript\.builtins\.((String|TypedArray)\.at|(Map|Object)\.groupBy|Object\.hasOwn|Promise\.withResolvers)$/,
  /^javascript\.builtins\.Intl\.Segment/,
  /^api\.(structuredClone|(Window\.)?reportError|AbortSignal\.throwIfAborted|(CanvasRenderingContext2D|Path2D)\.roundRect)$/,
  /^api\.Element\.(role|aria(Atomic|Busy|Checked|Current|Description|Disabled|Expanded|HasPopup|Hidden))$/,
  /^api\.Element\.aria(Invalid|Label|Live|Modal|Pressed|Selected|Value(Max|Min|Now|Text))$/,
  /^api\.HTMLDialogElement(\.(showModal|close|open|close_event|cancel_event))?$/,
];

/** The pages work without these: script tests for them first, and CSS loses only polish. */
export const OPTIONAL: RegExp[] = [
  /^css\.properties\.(accent-color|contain|container-type|forced-color-adjust|overscroll-behavior|text-wrap)\b/,
  /^css\.properties\.align-content\.safe$/,
  // A grid has these everywhere. MDN dates them by flexbox, where the floor needs `flex-start` and `flex-end`.
  /^css\.properties\.(place-(items|self)|(align|justify)-content)\.(start|end)$/,
  /^css\.selectors\.(backdrop|focus-visible)$/,
  /^api\.(Navigator\.(share|canShare|vibrate|userActivation|wakeLock)|UserActivation|WakeLock)/,
  /^api\.(Document|Element)\.\w*[fF]ullscreen/,
  // The camera, which says so when a browser cannot run it.
  /^api\.(OffscreenCanvas(\.(width|height|transferToImageBitmap))?|HTMLVideoElement\.(requestVideoFrameCallback|disablePictureInPicture))$/,
  // Motion, which goes back to touch without a sensor, and asks for the screen's angle by both of its names.
  /^api\.(DeviceMotionEvent|Screen\.orientation$|ScreenOrientation(\.angle)?$|Window\.(orientation|devicemotion_event)$)/,
  // A transport of the Colyseus SDK that Romp never picks.
  /^api\.WebTransport$/,
  // zod, in the kit that an outside game is handed.
  /^api\.URL\.canParse_static$/,
];
