import type { RoomDetails } from "@romp/shared/protocol/room";
import { showNoticePage } from "../../kit/heroes/notice-page.ts";
import { api } from "../../net/api.ts";
import { bookmarkOf } from "../../net/room-key.ts";
import { passOn } from "../../ui/pass-on.ts";
import { button } from "../../ui/widgets.ts";
import { doorWords } from "../../words/door.ts";
import { roomWords } from "../../words/room.ts";

/** A tap on a phone must not take the party off the big screen. Resolves if this is to be the big screen after all. */
export async function askWhatBookmarkIsFor(key: string): Promise<void> {
  const room = await api<RoomDetails>("/room", { bearer: key }).catch(() => null);
  // The link will say what is wrong.
  if (!room) return;
  const chosen = Promise.withResolvers<void>();
  const page = showNoticePage(
    room.name,
    doorWords.forBigScreen(),
    passOn(roomWords.bookmark(), bookmarkOf(key)),
    button(doorWords.join(), () => location.assign(room.joinUrl)),
    button(doorWords.openHere(), () => chosen.resolve()),
  );
  await chosen.promise;
  page.remove();
}
