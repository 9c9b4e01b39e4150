import { FramePace } from "../../input/camera/frame-pace.ts";
import { watchForFreeze } from "../../input/camera/freeze.ts";
import type { Orders } from "../../input/camera/room/model/followers.ts";
import { Attention } from "../../input/camera/room/pacing.ts";
import type { RoomPicture } from "../../input/camera/room/people/tracks.ts";
import { watchRoom } from "../../input/camera/room/watch-room.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { insecureCard, troubleCard } from "./trouble-card.ts";
import { WebcamScreen } from "./webcam-screen.ts";
import { WebcamSeats } from "./webcam-seats.ts";

export interface WebcamContext {
  link: DisplayLink;
  root: HTMLElement;
  turnOff(): void;
  /** Aborts when the camera is turned off, which frees its seats. */
  signal: AbortSignal;
}

/** Playing by the display's own camera, in every phase. */
export function mountWebcamMode(context: WebcamContext): void {
  const seats = new WebcamSeats(context.link, context.signal);
  const screen = new WebcamScreen(context, seats);
  if (isSecureContext) void play(context, seats, screen);
  else void insecureCard(context.turnOff).then((card) => screen.showCard(card));
}

/** One try of the camera and the model. The seats outlast it. */
async function play(context: WebcamContext, seats: WebcamSeats, screen: WebcamScreen): Promise<void> {
  const attempt = new AbortController();
  const { signal } = attempt;
  context.signal.addEventListener("abort", () => attempt.abort(), { signal });
  const restart = (): void => {
    attempt.abort();
    void play(context, seats, screen);
  };
  const { video } = screen.mirror;
  const [attention, pace] = [new Attention(), new FramePace()];
  let state: "starting" | "live" | "frozen" = "starting";

  const onFreeze = (isFrozen: boolean): void => {
    if (isFrozen === (state === "frozen")) return;
    state = isFrozen ? "frozen" : "live";
    if (isFrozen) screen.showFrozen(restart);
  };
  const onPicture = (picture: RoomPicture): Orders => {
    if (state === "starting") {
      state = "live";
      watchForFreeze(video, onFreeze, signal);
    }
    // With no readings the steering lets go, so a plank caught in the picture does not fly on.
    if (state === "frozen") return { search: false, drop: [] };
    seats.follow(picture);
    pace.follow(picture.timeMs);
    screen.show(picture, pace.isSlow);
    return attention.ordersAfter(picture, seats.people, context.link.lobby?.phase === "playing");
  };

  try {
    await watchRoom({ video, onLoading: (loading) => screen.showLoading(loading), onPicture, signal });
  } catch (error) {
    if (signal.aborted) return;
    attempt.abort();
    console.warn(error);
    screen.showCard(troubleCard(error, restart));
  }
}
