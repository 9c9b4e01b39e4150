import type { ArmPose, Arms, Move } from "@romp/shared/input/moves";
import { el, fill } from "../../../ui/dom.ts";
import { drawing, type IconName, icon } from "../../../ui/icon.ts";
import type { PoseReading } from "../classifier/reading.ts";

/** A jump or a duck is one frame, which nobody would see. */
const FLASH_MS = 600;
/** Above this the lamp says that the player is moving. */
const MOVING = 0.25;
/** Strokes on the icons' 24-unit square. */
const FIGURE = "M12 4.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3M12 11v5l-2.5 6M12 16l2.5 6";
const HAND: Record<ArmPose, [out: number, down: number]> = { down: [4.5, 6], side: [10, 0], up: [7, -8.5] };
const SHAKE = "M3 7q-2.5 5 0 10M21 7q2.5 5 0 10";
const RING = "M12 2a10 10 0 100 20 10 10 0 000-20";
const AT_EASE: Arms = { left: "down", right: "down" };
const CHOICES: Partial<Arms>[] = [{ left: "side" }, { left: "up" }, { right: "up" }, { right: "side" }];

interface Lamp {
  element: HTMLElement;
  show(reading: PoseReading): void;
}

function figure({ left, right }: Arms): string {
  return `${FIGURE}M12 11l${-HAND[left][0]} ${HAND[left][1]}M12 11l${HAND[right].join(" ")}`;
}

function lamp(name: IconName, isOn: (reading: PoseReading) => boolean): Lamp {
  const element = el("i", {}, icon(name));
  return { element, show: (reading) => element.classList.toggle("on", isOn(reading)) };
}

/** A lamp whose picture is what the camera sees. */
function gauge(pathOf: (reading: PoseReading) => string, isOn: (reading: PoseReading) => boolean): Lamp {
  const picture = drawing("ui-icon", 24, "");
  const element = el("i", {}, picture);
  return {
    element,
    show(reading): void {
      picture.firstElementChild?.setAttribute("d", pathOf(reading));
      element.classList.toggle("on", isOn(reading));
    },
  };
}

function flash(move: "jump" | "duck"): Lamp {
  let firedAtMs = Number.NEGATIVE_INFINITY;
  return lamp(move, (reading) => {
    if (reading[move]) firedAtMs = performance.now();
    return performance.now() - firedAtMs < FLASH_MS;
  });
}

/** In the order shown: the lanes at the ends, and the choices as the fan that they are. */
function allLamps(): [Move, Lamp][] {
  const arms = gauge(
    (reading) => figure(reading.arms),
    ({ arms: { left, right } }) => left !== "down" || right !== "down",
  );
  const aim = gauge(
    ({ aim: { x, y } }) => `${RING}M${12 + 5 * x} ${10.5 + 5 * y}a1.5 1.5 0 100 3 1.5 1.5 0 000-3`,
    ({ aim: { x, y } }) => x !== 0 || y !== 0,
  );
  const still = gauge(
    ({ motion }) => figure(AT_EASE) + (motion > MOVING ? SHAKE : ""),
    ({ motion, status }) => status === "tracking" && motion <= MOVING,
  );
  const choices = CHOICES.map((pose, index): [Move, Lamp] => [
    "choice",
    gauge(
      () => figure({ ...AT_EASE, ...pose }),
      ({ pointing }) => pointing?.index === index,
    ),
  ]);
  return [
    ["lane", lamp("left", ({ lane }) => lane < 0)],
    ["run", lamp("foot", ({ intensity }) => intensity > 0)],
    ["jump", flash("jump")],
    ["duck", flash("duck")],
    ["plank", lamp("rocket", ({ plank, heldSquat }) => plank || heldSquat)],
    ["arms", arms],
    ["aim", aim],
    ["still", still],
    ...choices,
    ["lane", lamp("right", ({ lane }) => lane > 0)],
  ];
}

/** A lamp for each move that the game reads, so that a player can tell what the camera made of them. */
export function moveLights(): { element: HTMLElement; show(reading: PoseReading, moves: readonly Move[]): void } {
  const lamps = allLamps();
  const element = el("div", { className: "camera-lights", ariaHidden: "true" });
  return {
    element,
    show(reading, moves): void {
      const shown = lamps.filter(([move]) => moves.includes(move)).map(([, each]) => each);
      if (element.dataset.moves !== moves.join()) fill(element, ...shown.map((each) => each.element));
      element.dataset.moves = moves.join();
      for (const each of shown) each.show(reading);
    },
  };
}
