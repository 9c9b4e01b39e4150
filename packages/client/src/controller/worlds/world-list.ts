import { isTooLongForAName, MAX_NAME_CHARACTERS } from "@romp/shared/protocol/typed-text";
import { locale } from "../../net/page-language.ts";
import { el, fill } from "../../ui/dom.ts";
import { button } from "../../ui/widgets.ts";
import { accountWords } from "../../words/account.ts";
import type { WorldListing } from "./shelf.ts";
import { form } from "./step-panel.ts";
import { worldMap } from "./world-map.ts";

/** A name keeps its own direction, whatever the sentence around it. */
export const nameOf = ({ name }: WorldListing): HTMLElement => el("bdi", {}, name);

interface WorldActions {
  /** The party that this phone is in. */
  sessionId: string;
  open(world: WorldListing): void;
  edit(world: WorldListing): void;
  askToDelete(world: WorldListing): void;
}

function worldRow(world: WorldListing, { sessionId, open, edit, askToDelete }: WorldActions): HTMLElement {
  const made = new Date(world.createdAt).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  const where =
    world.openIn &&
    el("small", {}, world.openIn === sessionId ? accountWords.partyHere() : accountWords.partyElsewhere());
  const card = button(worldMap(world.seed), () => open(world));
  card.append(
    el(
      "span",
      {},
      el("span", { className: "unseen" }, accountWords.open(), " "),
      nameOf(world),
      el("small", {}, made),
      where,
    ),
  );
  const remove = button(accountWords.delete(), () => askToDelete(world));
  remove.ariaLabel = accountWords.deleteNamed({ name: world.name });
  const change = button(accountWords.edit(), () => edit(world));
  change.ariaLabel = accountWords.editNamed({ name: world.name });
  return el("li", {}, card, el("div", { className: "world-actions" }, change, remove));
}

export function worldList(worlds: WorldListing[], actions: WorldActions): HTMLElement {
  return el("ul", { className: "world-list" }, ...worlds.map((world) => worldRow(world, actions)));
}

/** It comes with a name that is not yet taken, so that one tap is enough. */
export function newWorldForm(worlds: WorldListing[], create: (name: string) => void): HTMLElement {
  const value =
    accountWords
      .freshNames()
      .split(", ")
      .find((fresh) => worlds.every(({ name }) => name !== fresh)) ?? "";
  return worlds.length > 0
    ? nameForm(accountWords.nameAnother(), value, accountWords.create(), "plain", create)
    : nameForm(accountWords.nameFirst(), value, accountWords.create(), "main", create);
}

export function nameForm(
  label: string,
  value: string,
  action: string,
  tone: "main" | "plain",
  submit: (name: string) => void,
): HTMLElement {
  const name = el("input", { value, autocomplete: "off", enterKeyHint: "go", dir: "auto" });
  name.onfocus = (): void => name.select();
  const trouble = el("p", { className: "world-problem", role: "alert" });
  const troubleWith = (typed: string): string | false =>
    isTooLongForAName(typed) && accountWords.nameTooLong({ max: MAX_NAME_CHARACTERS });
  name.oninput = (): void => fill(trouble, troubleWith(name.value));
  return form(
    () => (troubleWith(name.value) ? name.focus() : submit(name.value)),
    el("label", {}, label, name),
    trouble,
    el("button", { className: `ui-button ${tone}` }, action),
  );
}
