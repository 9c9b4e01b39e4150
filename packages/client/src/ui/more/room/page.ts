import { Refusal } from "@romp/shared/protocol/codes";
import type { RoomDetails } from "@romp/shared/protocol/room";
import { api } from "../../../net/api.ts";
import { holdRoomKey, roomKey } from "../../../net/room-key.ts";
import { roomWords } from "../../../words/room.ts";
import { type Child, el, fill } from "../../dom.ts";
import { watchLobby } from "../../watch-lobby.ts";
import { toggle } from "../../widgets.ts";
import { isolated } from "../../wording.ts";
import type { TopicContext } from "../topics.ts";
import { keyholderRows } from "./keyholder.ts";
import { nameForm } from "./name-form.ts";
import "./room.css";

/** Nothing unless this tab holds the key to the very room that its party is in. */
async function ownRoom(sessionId: string): Promise<RoomDetails | undefined> {
  if (!roomKey()) return undefined;
  const details = await api<RoomDetails>("/room", { bearer: roomKey() }).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.code === "AUTH_FAILED")) throw error;
  });
  return details && details.sessionId === sessionId ? details : undefined;
}

/** A playing phone that threw this switch would lose the panel, so it is only told of it. */
function forAClass({ link, isBigScreen }: TopicContext, signal: AbortSignal): Child {
  if (!isBigScreen)
    return link.lobby?.inCharge === "players" && el("p", { className: "room-aside" }, roomWords.forAClass());
  const control = toggle(roomWords.classroom(), roomWords.classroomWhy(), (isOn) =>
    link.send("set_in_charge", { inCharge: isOn ? "screen" : "players" }),
  );
  watchLobby(link, signal, ({ inCharge }) => inCharge !== "players", control.show);
  return control.element;
}

/** Saves the party as a room. Once it is one, being its host gives no say over it: only the bookmark does. */
export function page(context: TopicContext): Child[] {
  const { link, signal } = context;
  const element = el("div", { className: "host-panel room-page" });
  let shown = new AbortController();
  let isKeyNew = false;
  let closedName: string | undefined;

  async function rows(life: AbortSignal): Promise<Child[]> {
    // An offer to save the next party would look as if the room were lost.
    if (closedName) return [el("p", { role: "alert" }, roomWords.closed({ name: isolated(closedName) }))];
    const { roomName, gameId = "" } = link.lobby ?? {};
    if (!roomName) {
      const form = nameForm("", roomWords.save(), (name) => link.send("save_room", { name }));
      return [el("p", {}, roomWords.what()), forAClass(context, life), form];
    }
    const details = await ownRoom(gameId);
    if (!details) return [el("p", {}, roomWords.notYours({ name: isolated(roomName) }))];
    if (life.aborted) return [];
    const keyholder = { ...context, signal: life, details, isKeyNew, refresh, onClosed };
    isKeyNew = false;
    return keyholderRows(keyholder);
  }

  function onClosed(name: string): void {
    closedName = name;
    refresh();
  }

  function refresh(hasNewKey = false): void {
    isKeyNew ||= hasNewKey;
    shown.abort();
    shown = new AbortController();
    const life = shown.signal;
    void rows(life)
      .catch((error: Error) => [el("p", { role: "alert" }, error.message)])
      .then((children) => life.aborted || fill(element, ...children));
  }

  link.on(
    "room:saved",
    (saved) => {
      holdRoomKey(saved.roomKey);
      refresh(true);
    },
    signal,
  );
  watchLobby(
    link,
    signal,
    ({ gameId, roomName }) => [gameId, roomName],
    () => refresh(),
  );
  signal.addEventListener("abort", () => shown.abort());
  return [element];
}
