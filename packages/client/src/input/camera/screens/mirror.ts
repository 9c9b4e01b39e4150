import { el } from "../../../ui/dom.ts";
import { words } from "../../../words/camera.ts";
import { JOINTS, type Joint, type Skeleton } from "../classifier/skeleton.ts";
import "./mirror.css";

/** The drawing's height. Its width follows the picture's. */
const UNITS = 100;
const SEEN = 0.5;
const BONES: [Joint, Joint][] = [
  ["left_shoulder", "right_shoulder"],
  ["left_hip", "right_hip"],
  ...(["left", "right"] as const).flatMap((side): [Joint, Joint][] => [
    [`${side}_shoulder`, `${side}_elbow`],
    [`${side}_elbow`, `${side}_wrist`],
    [`${side}_shoulder`, `${side}_hip`],
    [`${side}_hip`, `${side}_knee`],
    [`${side}_knee`, `${side}_ankle`],
  ]),
];
/** Someone standing about x = 0, with room above to jump and raise their hands. */
const FIGURE =
  "M0 18a6 6.5 0 110 13 6 6.5 0 110-13zM-6 33h12q5 0 6 5l4 20a2.6 2.6 0 01-5 1l-4-16v15l2 32a3.7 3.7 0 01-7.4 .5" +
  "L0 64l-1.6 26.5a3.7 3.7 0 01-7.4-.5l2-32v-15l-4 16a2.6 2.6 0 01-5-1l4-20q1-5 6-5z";

interface Mirror {
  element: HTMLElement;
  video: HTMLVideoElement;
  draw(player: Skeleton | null, withGuide: boolean): void;
}

function svg(tag: "svg" | "path", className: string, parent: Element): SVGElement {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  element.setAttribute("class", className);
  return element;
}

/** The camera's whole picture as a mirror shows it, with where to stand and what the model sees. */
export function mirror(): Mirror {
  const video = el("video", { muted: true, playsInline: true, disablePictureInPicture: true });
  const element = el("div", { className: "mirror", role: "img", ariaLabel: words.mirror() }, video);
  const drawing = svg("svg", "mirror-drawing", element);
  const guide = svg("path", "mirror-guide", drawing);
  const strokes = [svg("path", "mirror-outline", drawing), svg("path", "mirror-bones", drawing)];
  guide.setAttribute("d", FIGURE);
  let width = UNITS;
  // The picture turns with the phone.
  video.onresize = (): void => {
    width = (UNITS * video.videoWidth) / video.videoHeight || UNITS;
    drawing.setAttribute("viewBox", `0 0 ${width} ${UNITS}`);
    guide.setAttribute("transform", `translate(${width / 2})`);
    element.style.setProperty("--aspect", String(width / UNITS));
  };
  return {
    element,
    video,
    draw(player, withGuide): void {
      element.classList.toggle("guiding", withGuide);
      const path = player ? skeletonPath(player, width) : "";
      for (const stroke of strokes) stroke.setAttribute("d", path);
    },
  };
}

function skeletonPath(skeleton: Skeleton, width: number): string {
  const at = (joint: Joint): string | null => {
    const [x, y, visibility] = skeleton[JOINTS.indexOf(joint)] ?? [0, 0, 0];
    return visibility < SEEN ? null : `${(x * width).toFixed(1)} ${(y * UNITS).toFixed(1)}`;
  };
  // A line of no length is drawn as a dot.
  return [...BONES, ["nose", "nose"] as const]
    .map(([from, to]) => (at(from) && at(to) ? `M${at(from)}L${at(to)}` : ""))
    .join("");
}
