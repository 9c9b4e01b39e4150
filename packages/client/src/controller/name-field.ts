import { cleanName, distinctName } from "@romp/shared/protocol/typed-text";
import type { PhoneLink } from "../net/phone-link.ts";
import { el } from "../ui/dom.ts";
import { icon } from "../ui/icon.ts";
import { toast } from "../ui/toast.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { isolated } from "../ui/wording.ts";
import { phoneWords } from "../words/phone.ts";

/** The player's name, edited in place. Leaving it empty brings the old one back. */
export function nameField(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const input = el("input", {
    ariaLabel: phoneWords.yourName(),
    dir: "auto",
    attributes: { autocomplete: "off" },
    spellcheck: false,
    enterKeyHint: "done",
    onfocus: () => input.select(),
    onkeydown: ({ key, isComposing }) => void (key === "Enter" && !isComposing && input.blur()),
    onchange(): void {
      const typed = cleanName(input.value);
      const others = link.lobby?.slots.filter(({ playerId }) => playerId !== link.playerId) ?? [];
      const name = typed && distinctName(typed, others);
      if (name !== typed) toast(phoneWords.nameTaken({ typed: isolated(typed), name: isolated(name) }));
      input.value = name || (link.slot?.name ?? "");
      if (name) link.send("set_name", { name });
    },
  });
  // Tapping a control takes no focus, and neither does tapping a button on iOS, yet either means "done".
  addEventListener("pointerdown", ({ target }) => target === input || input.blur(), { signal });

  // The page says why a name was refused, and the field goes back to the one that the room sees.
  link.on(
    "error",
    () => {
      if (document.activeElement !== input) input.value = link.slot?.name ?? "";
    },
    signal,
  );

  const field = el("label", { className: "name-field" }, icon("pencil"), input);
  watchLobby(
    link,
    signal,
    () => ({ value: link.slot?.name ?? "", readOnly: link.slot?.playing === true }),
    (state) => {
      Object.assign(input, state);
      field.classList.toggle("fixed", state.readOnly);
    },
  );
  return field;
}
