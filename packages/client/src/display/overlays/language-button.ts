import { LANGUAGE_NAMES, LANGUAGES, language } from "@romp/shared/words/language";
import { switchLanguage } from "../../net/page-language.ts";
import { el } from "../../ui/dom.ts";
import { globe } from "../../ui/globe.ts";
import { button } from "../../ui/widgets.ts";
import { commonWords } from "../../words/common.ts";
import "./language-button.css";

/** Buttons, since a remote cannot work the list of a `<select>` on every TV. */
function askForLanguage(onClose: () => void): void {
  const choices = LANGUAGES.map((lang) => {
    const isCurrent = lang === language();
    const choose = (): void => (isCurrent ? dialog.close() : switchLanguage(lang));
    const choice = button(LANGUAGE_NAMES[lang], choose, isCurrent ? "main" : "plain");
    return Object.assign(choice, { lang, autofocus: isCurrent, ariaCurrent: String(isCurrent) });
  });
  const dialog = el(
    "dialog",
    { className: "language-dialog", ariaLabel: commonWords.language(), attributes: { closedby: "any" } },
    ...choices,
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose();
  });
  document.body.append(dialog);
  dialog.showModal();
}

export function languageButton(): HTMLElement {
  // Closing hands the focus back to the button, which would then take Enter and Space from the keyboard's player.
  const open = button(globe(), () => askForLanguage(() => open.blur()));
  open.ariaLabel = open.title = commonWords.language();
  return open;
}
