import { LANGUAGE_NAMES, LANGUAGES, language, languageFor } from "@romp/shared/words/language";
import { switchLanguage } from "../net/page-language.ts";
import { el } from "../ui/dom.ts";
import { globe } from "../ui/globe.ts";
import { commonWords } from "../words/common.ts";
import "./language-field.css";

export function languageField(): HTMLElement {
  const select = el(
    "select",
    { ariaLabel: commonWords.language(), onchange: () => switchLanguage(languageFor([select.value])) },
    ...LANGUAGES.map((value) => el("option", { value, lang: value }, LANGUAGE_NAMES[value])),
  );
  select.value = language();
  return el("div", { className: "language-field" }, globe(), select);
}
