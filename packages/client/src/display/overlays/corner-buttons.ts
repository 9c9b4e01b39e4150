import type { Sound } from "../../kit/sound/sound.ts";
import { el, fill } from "../../ui/dom.ts";
import { drawing } from "../../ui/icon.ts";
import { button } from "../../ui/widgets.ts";
import { displayWords } from "../../words/display.ts";
import { languageButton } from "./language-button.ts";
import "./corner-buttons.css";

const SPEAKER = "M3 9.5h3.5L12 5v14l-5.5-4.5H3z";
const SOUNDING = `${SPEAKER}M15.5 9a4 4 0 010 6M18.5 6a8 8 0 010 12`;
const SILENT = `${SPEAKER}M16.5 9.5l5 5M21.5 9.5l-5 5`;
const FOUR_CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** The prompt is not inside the button, whose pressed style would pull it away from under the pointer. */
export function soundControls(sound: Sound): HTMLElement[] {
  const prompt = el("span", { className: "sound-prompt" }, displayWords.clickForSound());
  // The click that lets the browser play must not also mute it.
  const mute = button("", () => {
    sound.muted = !sound.muted && !sound.blocked;
  });
  mute.ariaLabel = mute.title = displayWords.mute();
  const show = (): void => {
    mute.ariaPressed = String(sound.muted);
    prompt.hidden = sound.muted || !sound.blocked;
    fill(mute, drawing("ui-icon", 24, sound.muted || sound.blocked ? SILENT : SOUNDING));
  };
  sound.on("change", show);
  show();
  return [prompt, mute];
}

function fullScreenButton(): HTMLElement {
  const toggle = button(drawing("ui-icon", 24, FOUR_CORNERS), () => {
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  });
  toggle.ariaLabel = toggle.title = displayWords.fullScreen();
  toggle.hidden = !document.fullscreenEnabled;
  return toggle;
}

export function cornerButtons(sound: Sound, hostButton: HTMLElement): HTMLElement {
  // A clicked button that kept the focus would take Enter and Space from the keyboard's player.
  const onmousedown = (event: Event): void => event.preventDefault();
  return el(
    "nav",
    { className: "corner-buttons", onmousedown },
    ...soundControls(sound),
    languageButton(),
    fullScreenButton(),
    hostButton,
  );
}
