import { el } from "../../ui/dom.ts";
import { button } from "../../ui/widgets.ts";
import { accountWords } from "../../words/account.ts";
import type { WorldListing } from "./shelf.ts";
import { nameForm } from "./world-list.ts";
import { worldMap } from "./world-map.ts";

interface EditActions {
  rename(name: string): void;
  export(): void;
  claim(): void;
  share(): void;
  back(): void;
}

export function worldEditor(world: WorldListing, actions: EditActions): HTMLElement[] {
  const where = world.isHome ? accountWords.keptByKeys() : accountWords.keptByAccount();
  const forHome = [button(accountWords.claim(), actions.claim), button(accountWords.useOnScreen(), actions.share)];
  return [
    el("div", { className: "world-row" }, worldMap(world.seed), el("p", {}, where)),
    nameForm(accountWords.name(), world.name, accountWords.rename(), "main", actions.rename),
    button(accountWords.export(), actions.export),
    ...(world.isHome ? forHome : []),
    button(accountWords.back(), actions.back),
  ];
}

/** A link's download, since sharing and file pickers need HTTPS. */
export function download(file: File): void {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  // Safari reads it only once the person has agreed to the download.
  addEventListener("pagehide", () => URL.revokeObjectURL(href), { once: true });
}

export function importButton(take: (file: File) => void): HTMLElement[] {
  const input = el("input", { type: "file", hidden: true });
  input.onchange = (): void => {
    const file = input.files?.[0];
    // Or choosing the same file again would be no change.
    input.value = "";
    if (file) take(file);
  };
  return [button(accountWords.import(), () => input.click()), input];
}
