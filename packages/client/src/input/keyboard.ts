import { Pad, type PadButton } from "./pad.ts";

/** By `KeyboardEvent.code`, which names the key's place whatever is printed on it. Two people can share a keyboard. */
const LAYOUTS = {
  arrows: {
    left: "ArrowLeft",
    right: "ArrowRight",
    up: "ArrowUp",
    down: "ArrowDown",
    a: "Space",
    b: "KeyB",
    x: "KeyN",
    y: "KeyM",
    hero: "KeyH",
    start: "Enter",
    back: "Backspace",
  },
  wasd: {
    left: "KeyA",
    right: "KeyD",
    up: "KeyW",
    down: "KeyS",
    a: "KeyF",
    b: "KeyG",
    x: "KeyR",
    y: "KeyT",
    hero: "KeyC",
    start: "KeyE",
    back: "KeyQ",
  },
} satisfies Record<string, Record<PadButton, string>>;

const ARROWS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/** Only Chromium has this, and only on secure pages. */
type KeyboardNavigator = Navigator & { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };

/** A TV's remote has no places, so its keys come with only a name. */
const codeOf = ({ code, key }: KeyboardEvent): string => code || key;

/** The page keeps a key that it has used. A field or a dialog keeps all, and a focused button the two that press it. */
function isForThePage({ target, code, defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (defaultPrevented || ctrlKey || metaKey || altKey) return true;
  const keepers = `input, select, textarea, dialog${code === "Enter" || code === "Space" ? ", button, a, summary" : ""}`;
  return target instanceof Element && target.closest(keepers) !== null;
}

/** One end of the keyboard, as a pad. */
export function keyboardPad(layout: keyof typeof LAYOUTS, signal?: AbortSignal): Pad {
  const keys = Object.entries(LAYOUTS[layout]) as [PadButton, string][];
  const labels = Object.fromEntries(keys.map(([button, code]) => [button, ARROWS[code] ?? code.replace("Key", "")]));
  const pad = new Pad(layout, "keys", labels as Pad["labels"]);
  const buttons = new Map(keys.map(([button, code]) => [code, button]));

  const learn = (code: string, printed: string): boolean => {
    const button = buttons.get(code);
    return !!button && code.startsWith("Key") && printed.length === 1 && pad.relabel(button, printed.toUpperCase());
  };
  (navigator as KeyboardNavigator).keyboard?.getLayoutMap().then(
    (layoutMap) => {
      for (const [code, printed] of layoutMap) learn(code, printed);
    },
    () => {},
  );
  /** Someone who pressed Back under another key's label did not mean to leave. It counts once it has been let go. */
  let isBackMistaken = false;

  const press = (event: KeyboardEvent): void => {
    const button = buttons.get(codeOf(event));
    if (!button || isForThePage(event)) return;
    event.preventDefault();
    if (!event.shiftKey && learn(event.code, event.key) && button === "back") isBackMistaken = true;
    if (button !== "back" || !isBackMistaken) pad.update([...pad.held, button]);
  };
  const release = (event: KeyboardEvent): void => {
    const code = codeOf(event);
    if (buttons.get(code) === "back") isBackMistaken = false;
    pad.update([...pad.held].filter((held) => held !== buttons.get(code)));
  };

  addEventListener("keydown", press, { signal });
  addEventListener("keyup", release, { signal });
  // A key let go in another window sends no keyup here.
  addEventListener("blur", () => pad.update([]), { signal });
  return pad;
}
