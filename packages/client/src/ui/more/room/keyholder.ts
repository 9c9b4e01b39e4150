import type { RoomDetails } from "@romp/shared/protocol/room";
import { api } from "../../../net/api.ts";
import type { RequestOptions } from "../../../net/request.ts";
import { bookmarkOf, holdRoomKey, roomKey } from "../../../net/room-key.ts";
import { hostWords } from "../../../words/host.ts";
import { roomWords } from "../../../words/room.ts";
import { type Child, el, fill } from "../../dom.ts";
import { passOn } from "../../pass-on.ts";
import { toast } from "../../toast.ts";
import { button } from "../../widgets.ts";
import type { TopicContext } from "../topics.ts";
import { bookmarking } from "./bookmarking.ts";
import { nameForm } from "./name-form.ts";

interface KeyholderContext extends TopicContext {
  details: RoomDetails;
  /** It has not been bookmarked yet. */
  isKeyNew: boolean;
  refresh(hasNewKey?: boolean): void;
  onClosed(name: string): void;
}

const orSay = (work: Promise<unknown>): void => void work.catch((error: Error) => toast(error.message));

/** A button that first says what it will cost. */
function askingFirst(label: string, cost: string, act: () => Promise<unknown>): HTMLElement {
  const element = el("div", { className: "room-step" });
  const ask = button(label, () => {
    const cancel = button(roomWords.cancel(), withdraw);
    const go = button(
      label,
      () => {
        withdraw();
        orSay(act());
      },
      "main",
    );
    fill(element, el("div", { className: "host-editor" }, el("p", { role: "alert" }, cost), go, cancel));
    cancel.focus();
  });
  function withdraw(): void {
    fill(element, ask);
    ask.focus();
  }
  fill(element, ask);
  return element;
}

function linkSection(title: string, why: string, send: HTMLElement, extra?: Child): HTMLElement {
  const heading = el("h4", { className: "ui-heading" }, title);
  return el("div", { className: "room-link" }, el("div", {}, heading, el("p", {}, why)), send, extra);
}

/** All that the holder of a room's bookmark can do. Neither link is ever written on the page. */
export function keyholderRows(context: KeyholderContext): Child[] {
  const { link, signal, isBigScreen, details, isKeyNew, refresh, onClosed } = context;
  const key = roomKey() ?? "";
  const call = <Reply>(path: string, options: RequestOptions = {}): Promise<Reply> =>
    api(`/room${path}`, { method: "POST", bearer: key, ...options });
  const send = (label: string, url: string): HTMLElement => passOn(label, url, !isBigScreen);

  async function replaceBookmark(): Promise<void> {
    const body = { displayToken: link.displayToken };
    holdRoomKey((await call<{ roomKey: string }>("/bookmark", { body })).roomKey);
    refresh(true);
  }

  /** The key goes first, or a big screen would open the room again as soon as its party ended. */
  async function letGo(path: string, method: RequestOptions["method"]): Promise<void> {
    holdRoomKey(undefined);
    await call(path, { method }).catch((error: unknown) => {
      holdRoomKey(key);
      throw error;
    });
  }

  const close = (): Promise<void> => letGo("/close", "POST").then(() => onClosed(details.name));

  return [
    linkSection(
      roomWords.bookmark(),
      roomWords.bookmarkWhy(),
      send(roomWords.bookmark(), bookmarkOf(key)),
      isBigScreen
        ? bookmarking(key, isKeyNew, signal)
        : isKeyNew && el("p", { className: "host-note" }, roomWords.sendIt()),
    ),
    linkSection(hostWords.playLink(), roomWords.linkWhy(), send(hostWords.playLink(), details.joinUrl)),
    nameForm(details.name, hostWords.rename(), (name) => orSay(call("/name", { body: { name } }))),
    el("p", { className: "room-aside" }, roomWords.kept()),
    el(
      "div",
      { className: "more-list" },
      isBigScreen && askingFirst(roomWords.close(), roomWords.closeWhy(), close),
      askingFirst(roomWords.replaceBookmark(), roomWords.replaceBookmarkWhy(), replaceBookmark),
      askingFirst(roomWords.replaceLink(), roomWords.replaceLinkWhy(), () => call("/link").then(() => refresh())),
      askingFirst(roomWords.delete(), roomWords.deleteWhy(), () => letGo("", "DELETE")),
    ),
  ];
}
