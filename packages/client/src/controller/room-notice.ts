import { showNoticePage } from "../kit/heroes/notice-page.ts";
import { el } from "../ui/dom.ts";
import { button } from "../ui/widgets.ts";
import { doorWords } from "../words/door.ts";
import { linkWords } from "../words/link.ts";
import { phoneWords } from "../words/phone.ts";

/** Why a phone on a room's link is in no party. With no `problem`, the room is closed. */
export interface RoomNotice {
  name?: string;
  problem?: string;
  isFinal?: boolean;
}

export function showRoomNotice({ name, problem, isFinal }: RoomNotice, onExit: () => void): HTMLElement {
  const exit = button(phoneWords.anotherCode(), onExit);
  if (isFinal) return showNoticePage(linkWords.refusedTitle(), `${problem} ${doorWords.askHost()}`, exit);
  const text = problem ? linkWords.waitingBecause({ why: problem }) : doorWords.waiting();
  const dots = el("div", { className: "link-dots" }, el("i"), el("i"), el("i"));
  return showNoticePage(name ?? linkWords.neverJoinedTitle(), text, dots, exit);
}
