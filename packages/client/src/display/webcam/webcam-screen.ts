import type { RoomPicture } from "../../input/camera/room/people/tracks.ts";
import type { Loading } from "../../input/camera/tracking.ts";
import { type Child, el, fill } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { button } from "../../ui/widgets.ts";
import { webcamWords } from "../../words/webcam.ts";
import { heroBadge } from "../hero-badge.ts";
import { inviteCard } from "../invite/invite-card.ts";
import { marksOf, pleaOf } from "./marks.ts";
import { handsUpIcon, Mirror } from "./mirror.ts";
import type { WebcamContext } from "./webcam-mode.ts";
import type { WebcamSeats } from "./webcam-seats.ts";
import "./webcam-screen.css";

/** The mirror, its one line of advice and its buttons. */
export class WebcamScreen {
  readonly mirror = new Mirror();
  readonly #seats: WebcamSeats;
  readonly #caption = el("p", { className: "webcam-caption", role: "status" });
  readonly #card = el("div");
  #said = "";

  constructor({ link, root, turnOff, signal }: WebcamContext, seats: WebcamSeats) {
    this.#seats = seats;
    const { people } = seats;
    const off = button(icon("close"), turnOff);
    off.append(el("span", {}, webcamWords.turnOff()));
    off.ariaLabel = off.title = webcamWords.turnOff();
    const sitting = button(icon("check"), () => {
      people.allowsSitting = !people.allowsSitting;
      sitting.ariaPressed = String(people.allowsSitting);
    });
    sitting.append(webcamWords.sitting());
    sitting.ariaPressed = String(people.allowsSitting);
    const buttons = el("div", { className: "webcam-buttons" }, off, sitting);
    const invite = inviteCard(link, "slim", signal);
    const element = el("div", {}, this.mirror.element, this.#caption, this.#card, buttons, invite);
    root.append(element);
    document.body.classList.add("with-webcam");
    signal.addEventListener("abort", () => {
      element.remove();
      document.body.classList.remove("with-webcam");
    });
  }

  showLoading({ hasCamera, downloaded }: Loading): void {
    fill(this.#card);
    const download = webcamWords.downloading({ percent: Math.floor(100 * downloaded) });
    this.#say(hasCamera ? (downloaded < 1 ? download : webcamWords.warmingUp()) : webcamWords.allow(), true);
  }

  showFrozen(restart: () => void): void {
    this.mirror.clear();
    this.#say(webcamWords.frozen(), true, () => [button(webcamWords.restart(), restart, "main")]);
  }

  showCard(card: HTMLElement): void {
    this.mirror.clear();
    this.#say("", false);
    fill(this.#card, card);
  }

  show({ aspect, timeMs }: RoomPicture, isSlow: boolean): void {
    const { all, people } = this.#seats;
    this.mirror.show(marksOf(all, people, aspect, timeMs), aspect);
    const plea = pleaOf(all, people);
    if (plea)
      this.#say(plea.text, true, () => [heroBadge(plea.heroId), plea.asksForHands && handsUpIcon()], plea.heroId);
    else if (all.length === 0) this.#say(webcamWords.handsUpToJoin(), false, () => [handsUpIcon()]);
    else if (all.some(({ isPicking }) => isPicking)) this.#say(webcamWords.stepToPick(), false);
    else this.#say(isSlow ? webcamWords.slow() : "", false);
  }

  /** Outside the lobby only what is urgent shows. */
  #say(text: string, isUrgent: boolean, pictures = (): Child[] => [], about = ""): void {
    if (text + about === this.#said) return;
    this.#said = text + about;
    this.#caption.classList.toggle("urgent", isUrgent);
    fill(this.#caption, ...pictures(), text);
  }
}
