import { MAX_PEOPLE } from "@romp/shared/protocol/group";
import { readsAlike } from "@romp/shared/protocol/typed-text";
import type { Link } from "../../net/link.ts";
import { groupWords } from "../../words/groups.ts";
import { el, fill } from "../dom.ts";
import { button } from "../widgets.ts";
import { isolated } from "../wording.ts";
import { inMessages, namesIn } from "./name-list.ts";

/** Room for a register of forty with every column in it, and no more than is quick to read at each key. */
const MAX_TEXT = 6000;

const inARow = (names: readonly string[]): string => names.map(isolated).join(" · ");

/** A box to type or paste names in, which shows how it reads them. The text stays until they are all on the list. */
export function addPeople(link: Link, signal: AbortSignal): HTMLElement {
  const box = el("textarea", { rows: 3, dir: "auto", spellcheck: false, maxLength: MAX_TEXT, oninput: read });
  const [reading, problem] = [el("small"), el("p", { className: "host-note", role: "status" })];
  let typed: string[] = [];
  let isSent = false;
  const add = button(null, send, "main");

  function read(): void {
    typed = namesIn(box.value);
    isSent = false;
    show();
  }

  function send(): void {
    isSent = true;
    for (const names of inMessages(typed)) link.send("add_people", { names });
  }

  function show(): void {
    const people = link.lobby?.people ?? [];
    const entryOf = (name: string) => people.find((person) => readsAlike(person.name, name));
    const toAdd = typed.filter((name) => !entryOf(name)?.isHere);
    if (isSent && toAdd.length === 0) {
      box.value = "";
      return read();
    }
    const here = typed.filter((name) => !toAdd.includes(name));
    const room = MAX_PEOPLE - people.length;
    const isTooMany = toAdd.filter((name) => !entryOf(name)).length > room;
    fill(add, groupWords.add({ count: toAdd.length }));
    add.disabled = toAdd.length === 0 || isTooMany;
    fill(reading, !isTooMany && inARow(toAdd));
    if (isTooMany) fill(problem, groupWords.tooMany({ max: MAX_PEOPLE, room }));
    else fill(problem, here.length > 0 && groupWords.alreadyListed({ names: inARow(here) }));
  }

  link.on("lobby_update", show, signal);
  show();
  const label = el("label", {}, el("span", { className: "ui-heading" }, groupWords.names()), box);
  return el("div", { className: "group-part group-add" }, label, reading, problem, add);
}
