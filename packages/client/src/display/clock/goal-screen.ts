import { lookOf } from "@romp/shared/looks";
import type { ClockStatus } from "@romp/shared/protocol/clock";
import { goalHeadline, goalMeter } from "../../ui/clock-gauges.ts";
import { competitorsIn } from "../../ui/competitors.ts";
import { el, fill } from "../../ui/dom.ts";
import { prefersReducedMotion } from "../../ui/reduced-motion.ts";
import { clockWords } from "../../words/clock.ts";
import { inviteCard } from "../invite/invite-card.ts";
import { seatSpots } from "../lobby/seat-layout.ts";
import type { ScreenContext } from "../screen-context.ts";
import { shoutedTitle } from "../shouted-title.ts";
import { exercisePose } from "./exercise-pose.ts";
import { TroupeScene } from "./troupe-scene.ts";
import "./clock-screens.css";

/** The results and the finale of a Cup played together: the goal, over everyone cheering alike, in the order they came. */
export function showGoal(context: ScreenContext, clock: ClockStatus, isFinale: boolean): void {
  const { link, canvas, sound, root, signal } = context;
  const title = isFinale ? goalHeadline(clock) : clockWords.wellPlayed();
  const header = el(
    "header",
    {},
    el("b", { className: "outlined" }, isFinale ? clockWords.wellPlayed() : clockWords.addStars()),
    shoutedTitle(title),
    goalMeter(link, signal),
  );
  fill(root, el("div", { className: "frame by-the-clock" }, header, inviteCard(link, "corner", signal)));

  const looks = link.lobby ? competitorsIn(link.lobby).flatMap((one) => lookOf(one) ?? []) : [];
  const members = seatSpots(looks.length).flatMap((spot, index) =>
    looks[index] ? { ...spot, look: looks[index] } : [],
  );
  const poseNow = () => exercisePose("cheer", prefersReducedMotion() ? 200 : performance.now());
  void canvas.run(() => new TroupeScene(members, poseNow), signal);
  if (isFinale) sound.play("fanfare");
}
