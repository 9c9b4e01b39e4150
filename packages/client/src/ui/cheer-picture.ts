import type { Cheer } from "@romp/shared/protocol/audience";
import { drawing } from "./icon.ts";
import "./cheer-picture.css";

/** Filled shapes on a 24-unit square. Emoji would be missing on some TVs, and different on each. */
const PATHS: Record<Cheer | "eye", string> = {
  love: "M12 21.5C5 16.5 2 13 2 8.7 2 3 9.5 1.8 12 7c2.5-5.2 10-4 10 1.7 0 4.3-3 7.8-10 12.8z",
  star: "M12 1.8l3.2 6.5 7.1 1-5.1 5.1 1.2 7.1-6.4-3.4-6.4 3.4 1.2-7.1-5.1-5.1 7.1-1z",
  laugh: "M12 2a10 10 0 100 20 10 10 0 000-20zM7 13h10a5 5 0 01-10 0zM7 9.8q1.5-2.5 3 0M14 9.8q1.5-2.5 3 0",
  fire: "M12 22.5c-8 0-9.5-8-5.5-13.5.5 2 1.5 2.5 2 2.5C8 7 10 3.5 13.5 1.5 13 7 20 8.5 20 15c0 4.5-3.5 7.5-8 7.5zM12 19.5c-3 0-3-3.5 0-6 3 2.5 3 6 0 6z",
  eye: "M1.5 12C7 2.5 17 2.5 22.5 12 17 21.5 7 21.5 1.5 12zM12 8.2a3.8 3.8 0 100 7.6 3.8 3.8 0 000-7.6z",
};

/** A cheer, or the eye that stands for the audience, in the size of the text around it. */
export const cheerPicture = (kind: keyof typeof PATHS): SVGElement => drawing(`cheer-picture ${kind}`, 24, PATHS[kind]);
