import type { ProfileName } from "@romp/shared/protocol/progress";
import { language } from "@romp/shared/words/language";
import { roomKey } from "../../net/room-key.ts";
import { progressWords } from "../../words/progress.ts";
import { type Child, el, fill } from "../dom.ts";
import { icon } from "../icon.ts";
import { profileView } from "../progress/profile-view.ts";
import { ownTimeZone } from "../progress/weeks.ts";
import { button } from "../widgets.ts";
import type { TopicContext } from "./topics.ts";

/** A room's profiles. The list has no figures, since it may be on a projector and would rank the class. */
export function page({ link, games, signal }: TopicContext): Child[] {
  const key = roomKey();
  if (!link.lobby?.roomName) return [el("p", {}, progressWords.needsRoom())];
  if (!key) return [el("p", {}, progressWords.needsBookmark())];
  const element = el("div", { className: "progress" }, progressWords.loading());
  const askForList = (): void => link.send("profile:list", { roomKey: key });
  /** Each answer replaces the button that asked for it, and a remote must have somewhere to move from. */
  let pressed: string | undefined;

  function row(name: string, id: string, profileId?: string): HTMLButtonElement {
    const open = button(el("bdi", {}, name), () => {
      pressed = id;
      if (profileId) link.send("profile:read", { profileId, roomKey: key });
      else link.send("profile:create_in_room", { personId: id, roomKey: key ?? "", timeZone: ownTimeZone() });
    });
    open.classList.add("more-row");
    open.append(profileId ? icon("right") : el("small", {}, progressWords.startFor()));
    if (!profileId) open.ariaLabel = progressWords.startForName({ name });
    return open;
  }

  function showList(profiles: readonly ProfileName[]): void {
    const people = link.lobby?.people ?? [];
    const without = people.filter(({ personId }) => !profiles.some((profile) => profile.personId === personId));
    const entries = [
      ...profiles.map(({ id, name, personId }) => ({ name, id: personId ?? id, profileId: id })),
      ...without.map(({ personId, name }) => ({ name, id: personId, profileId: undefined })),
    ].sort((one, other) => one.name.localeCompare(other.name, language()));
    const rows = entries.map(({ name, id, profileId }) => row(name, id, profileId));
    const about = rows.length > 0 ? progressWords.forRoom() : progressWords.needsRoom();
    fill(element, el("p", {}, about), el("div", { className: "progress-people" }, ...rows));
    if (pressed) (rows[entries.findIndex(({ id }) => id === pressed)] ?? rows[0])?.focus();
  }

  link.on("profiles", ({ profiles }) => showList(profiles), signal);
  link.on(
    "profile",
    ({ profile }) => {
      const back = button(progressWords.everyone(), askForList);
      const remove = (): void => link.send("profile:delete", { profileId: profile.id, roomKey: key });
      fill(
        element,
        el("header", {}, el("h4", {}, el("bdi", {}, profile.name)), back),
        profileView(profile, games, remove),
      );
      back.focus();
    },
    signal,
  );
  link.on("error", ({ message }) => element.children.length === 0 && fill(element, message), signal);
  askForList();
  return [element];
}
