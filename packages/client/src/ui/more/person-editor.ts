import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import type { Link } from "../../net/link.ts";
import { groupWords } from "../../words/groups.ts";
import { hostWords } from "../../words/host.ts";
import { el } from "../dom.ts";
import { nameRow } from "../host-player-editor.ts";
import { button, toggle } from "../widgets.ts";

/** One person's name and pace, whether they are here, and whether they keep their device. */
export function personEditor(link: Link, personId: string, signal: AbortSignal): HTMLElement {
  const person = () => link.lobby?.people.find((listed) => listed.personId === personId);
  const edit = (change: Omit<ClientMessages["edit_person"], "personId">): void =>
    link.send("edit_person", { personId, ...change });
  const name = nameRow((typed) => edit({ name: typed }));
  const here = toggle(groupWords.isHere(), groupWords.isHereWhy(), (isHere) => edit({ isHere }));
  const gentle = toggle(hostWords.gentle(), hostWords.gentleWhy(), (isGentle) => edit({ isGentle }));
  const own = toggle(groupWords.ownDevice(), groupWords.ownDeviceWhy(), (hasOwnDevice) => edit({ hasOwnDevice }));

  function show(): void {
    name.show(person()?.name);
    here.show(person()?.isHere === true);
    gentle.show(person()?.isGentle === true);
    own.show(person()?.hasOwnDevice === true);
  }
  // A refused change leaves the lobby as it was, and the switches must go back to match.
  for (const news of ["lobby_update", "error"] as const) link.on(news, show, signal);
  show();
  const remove = button(groupWords.takeOff(), () => link.send("remove_person", { personId }));
  return el("div", { className: "host-editor" }, name.element, here.element, gentle.element, own.element, remove);
}
