import type { BodyInput } from "./body-input.ts";
import type { PhoneLink } from "./phone-link.ts";

/** What the phone's page gives a page of the same origin that has it in a frame: the detail of a "romp:seat" event. */
export interface FramedSeat {
  link: PhoneLink;
  body: BodyInput;
  /** The phone's page, where its keys and touches land. */
  page: Window;
  /** Aborts when the seat is given up. */
  signal: AbortSignal;
}

/** A frame whose display page is one player's own screen. */
export type OwnScreenFrame = HTMLIFrameElement & { seat?: FramedSeat };

declare global {
  interface HTMLElementEventMap {
    "romp:seat": CustomEvent<FramedSeat>;
  }
}
