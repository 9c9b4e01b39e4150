import type { FramedSeat } from "../net/framed-seat.ts";
import { BASE_PATH } from "../net/server-address.ts";
import { tabStorage } from "../net/storage.ts";
import { el } from "../ui/dom.ts";
import { button } from "../ui/widgets.ts";
import { devWords } from "../words/dev.ts";
import type { Problems } from "./problems.ts";
import { PHONE, screen } from "./screens.ts";

const MOST_PHONES = 8;
const STORAGE_KEY = "romp:dev-phones";

/** The row of phones. A reload brings back the same ones, and each returns to its seat. */
export class Phones {
  readonly element = el("div", { className: "phones" });
  readonly addButton = button(devWords.addPhone(), () => this.#add(this.#firstFreeNumber()), "main");
  readonly #frames = new Map<number, HTMLIFrameElement>();
  readonly #problems: Problems;
  #address: string | null = null;

  constructor(problems: Problems) {
    this.#problems = problems;
    for (const number of JSON.parse(tabStorage.getItem(STORAGE_KEY) ?? "[1, 2]") as number[]) this.#add(number);
  }

  join(sessionId: string): void {
    const address = `${BASE_PATH}/play/${sessionId}`;
    if (address === this.#address) return;
    this.#address = address;
    for (const frame of this.#frames.values()) frame.src = address;
  }

  #firstFreeNumber(): number {
    let number = 1;
    while (this.#frames.has(number)) number++;
    return number;
  }

  #add(number: number): void {
    const { box, frame } = screen(`phone-${number}`, devWords.phone({ number }), PHONE);
    let seat: FramedSeat | undefined;
    frame.addEventListener("romp:seat", ({ detail }) => {
      seat = detail;
    });
    const remove = button(devWords.remove(), () => {
      seat?.link.leave();
      phone.remove();
      this.#frames.delete(number);
      this.#remember();
    });
    remove.ariaLabel = devWords.removePhone({ number });
    const phone = el("figure", {}, box, el("figcaption", {}, frame.title, remove));
    if (this.#address) frame.src = this.#address;
    this.#problems.listenTo(frame);
    this.#frames.set(number, frame);
    this.element.append(phone);
    this.#remember();
  }

  #remember(): void {
    this.addButton.disabled = this.#frames.size >= MOST_PHONES;
    tabStorage.setItem(STORAGE_KEY, JSON.stringify([...this.#frames.keys()]));
  }
}
