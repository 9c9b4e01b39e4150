import { HERO_IDS } from "@romp/shared/heroes";
import { Refusal } from "@romp/shared/protocol/codes";
import { cleanCode } from "@romp/shared/protocol/typed-text";
import { heroPortrait } from "../kit/heroes/portrait.ts";
import { api } from "../net/api.ts";
import { el, fill } from "../ui/dom.ts";
import { phoneWords } from "../words/phone.ts";
import { languageField } from "./language-field.ts";
import "./code-entry.css";

function explain(error: unknown, code: string): string {
  const isUnknown = error instanceof Refusal && error.code === "SESSION_NOT_FOUND";
  return isUnknown ? phoneWords.unknownCode({ code }) : (error as Error).message;
}

export function mountCodeEntry(onFound: (sessionId: string) => void, signal: AbortSignal): void {
  const input = el("input", {
    inputMode: "numeric",
    autocomplete: "off",
    enterKeyHint: "go",
    maxLength: 32,
    placeholder: "····",
    attributes: { "aria-describedby": "code-problem" },
    oninput: () => complain(""),
  });
  const problem = el("p", { id: "code-problem", role: "alert" });
  const join = el("button", { className: "ui-button main" }, phoneWords.join());

  function complain(text: string): void {
    fill(problem, text);
    input.ariaInvalid = String(text !== "");
  }

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    const code = cleanCode(input.value);
    // Caught here, since a wrong guess at the server counts against the whole household.
    if (!/^\d{4,}$/.test(code)) return complain(phoneWords.notACode());
    join.disabled = true;
    try {
      const { sessionId } = await api<{ sessionId: string }>(`/sessions/${code}`);
      if (!signal.aborted) onFound(sessionId);
    } catch (error) {
      complain(explain(error, code));
      input.select();
    }
    join.disabled = false;
  }

  const cast = el("div", { className: "cast", ariaHidden: "true" }, ...HERO_IDS.map((id) => heroPortrait(id, 96)));
  const logo = el("h1", { ariaLabel: "Romp" }, ...Array.from("Romp", (letter) => el("span", {}, letter)));
  const form = el("form", { onsubmit }, el("label", {}, phoneWords.typeCode(), input), join, problem);
  document.body.append(el("main", { className: "code-entry" }, logo, form, languageField(), cast));
  input.focus();
}
