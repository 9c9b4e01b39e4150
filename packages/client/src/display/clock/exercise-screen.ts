import { el, fill } from "../../ui/dom.ts";
import { lettersWide } from "../../ui/letters-wide.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { clockWords, exerciseWords } from "../../words/clock.ts";
import { inviteCard } from "../invite/invite-card.ts";
import type { ScreenContext } from "../screen-context.ts";
import { exercisePose } from "./exercise-pose.ts";
import { type Member, TroupeScene } from "./troupe-scene.ts";
import "./clock-screens.css";

/** Those whose arms read best from the back of a room. */
const COACHES: readonly Member[] = [
  { look: "bolt", x: 250, groundY: 620, size: 270 },
  { look: "tuck", x: 1030, groundY: 620, size: 270 },
  { look: "zip", x: 640, groundY: 650, size: 440 },
];

/** The warm-up or the cool-down: one thing to do at a time, in words and shown by heroes. Nothing is measured. */
export function showExercises(context: ScreenContext, stage: "warm_up" | "cool_down"): void {
  const { link, canvas, sound, root, signal } = context;
  const call = el("h1", { className: "shout", ariaLive: "polite" });
  const header = el("header", {}, el("b", { className: "outlined" }, clockWords[stage]()), call);
  const invite = stage === "warm_up" && inviteCard(link, "corner", signal);
  fill(root, el("div", { className: "frame by-the-clock" }, header, invite));
  watchLobby(
    link,
    signal,
    ({ clock }) => clock?.exercise ?? null,
    (exercise) => {
      if (!exercise) return;
      const text = exerciseWords[exercise]();
      call.style.setProperty("--letters", String(lettersWide(text)));
      fill(call, text);
      sound.play(stage === "warm_up" ? "cue" : "tick");
    },
  );
  const poseNow = () => exercisePose(link.lobby?.clock?.exercise ?? "breathe", performance.now());
  void canvas.run(() => new TroupeScene(COACHES, poseNow), signal);
}
