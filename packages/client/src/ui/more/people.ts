import { isWaiting, type ListedPerson } from "@romp/shared/protocol/group";
import type { Lobby } from "@romp/shared/protocol/lobby";
import type { Link } from "../../net/link.ts";
import { groupWords } from "../../words/groups.ts";
import { hostWords } from "../../words/host.ts";
import { turnWords } from "../../words/turns.ts";
import { type Child, el, fill } from "../dom.ts";
import { icon } from "../icon.ts";
import { deviceName } from "../turns/devices.ts";
import { watchLobby } from "../watch-lobby.ts";
import { button } from "../widgets.ts";
import { addPeople } from "./add-people.ts";
import { personEditor } from "./person-editor.ts";
import type { TopicContext } from "./topics.ts";
import "./groups.css";

function noteOn({ personId, isHere, hasOwnDevice, isNext }: ListedPerson, { slots }: Lobby): string {
  const slot = slots.find((it) => it.personId === personId);
  if (!isHere) return groupWords.away();
  if (hasOwnDevice) return groupWords.ownDevice();
  return slot ? deviceName(slot) : isNext ? turnWords.playsNext() : "";
}

/** It changes in place, so that its editor is never replaced under a typing finger. */
function personRow(link: Link, personId: string, signal: AbortSignal): HTMLElement {
  const who = el("span");
  let editing: AbortController | null = null;
  const pencil = button(icon("pencil"), () => {
    editing?.abort();
    editing = editing ? null : new AbortController();
    pencil.ariaExpanded = String(editing !== null);
    fill(editor, editing && personEditor(link, personId, editing.signal));
  });
  const editor = el("div");
  signal.addEventListener("abort", () => editing?.abort());
  const select = (lobby: Lobby) => {
    const person = lobby.people.find((listed) => listed.personId === personId);
    return person ? { name: person.name, note: noteOn(person, lobby) } : null;
  };
  watchLobby(link, signal, select, (row) => {
    pencil.ariaLabel = hostWords.editNamed({ name: row?.name ?? "" });
    fill(who, el("bdi", {}, row?.name), " ", el("small", {}, row?.note));
  });
  return el("li", {}, who, pencil, editor);
}

function peopleList(link: Link, signal: AbortSignal): HTMLElement {
  const list = el("ul", { className: "host-players group-people" });
  let life = new AbortController();
  signal.addEventListener("abort", () => life.abort());
  const ids = ({ people }: Lobby): string[] => people.map(({ personId }) => personId);
  watchLobby(link, signal, ids, (personIds) => {
    life.abort();
    life = new AbortController();
    fill(list, ...personIds.map((personId) => personRow(link, personId, life.signal)));
  });
  return list;
}

/** It asks twice, since the points go too. */
function clearButton(link: Link): HTMLElement {
  const clear = button(groupWords.clear(), () => {
    clear.replaceWith(anyway);
    anyway.focus();
  });
  const anyway = button(groupWords.clearAnyway(), () => {
    link.send("clear_people");
    anyway.replaceWith(clear);
  });
  return clear;
}

export function page({ link, signal }: TopicContext): Child[] {
  const heading = el("h4", { className: "ui-heading" });
  const next = button(groupWords.nextTurn(), () => link.send("next_turn"));
  const people = el("div", {}, heading, peopleList(link, signal));
  const warning = el("p", { className: "host-note" });
  const listed = el("div", { className: "group-part" }, warning, next, people, clearButton(link));
  const select = ({ people, phase, hostId, inCharge }: Lobby) => ({
    isHostPassedOn:
      inCharge === "players" &&
      people.some(isWaiting) &&
      !people.some((it) => it.hasOwnDevice && it.playerId === hostId),
    isEmpty: people.length === 0,
    count: people.filter(({ isHere }) => isHere).length,
    canCall: (phase === "lobby" || phase === "countdown") && people.some(isWaiting) && people.some((it) => it.playerId),
  });
  watchLobby(link, signal, select, ({ isHostPassedOn, isEmpty, count, canCall }) => {
    fill(warning, isHostPassedOn && groupWords.hostGoesRound());
    listed.hidden = isEmpty;
    next.disabled = !canCall;
    fill(heading, groupWords.here({ count }));
  });
  return [el("p", {}, groupWords.peopleWhy()), addPeople(link, signal), listed];
}
