/** Each language that Romp speaks, by the name that it has for itself. */
export const LANGUAGE_NAMES = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  pt: "Português",
  ja: "日本語",
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The first of these tags that Romp speaks, whatever its region, and otherwise English. */
export function languageFor(tags: readonly unknown[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((it) => it === String(tag).toLowerCase().split(/[-_]/)[0]));
  return spoken.find(Boolean) ?? "en";
}

let current: Language = "en";

/** A page's one language. On the server it is always English. */
export const language = (): Language => current;

/** Only for a page that is starting: a catalogue keeps the language in which it was made. */
export function setLanguage(chosen: Language): void {
  current = chosen;
}
