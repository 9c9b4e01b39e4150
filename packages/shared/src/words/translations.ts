/** Every language at once, for the server and the build. A page must never import this. */
import { inLanguage, type Table } from "./catalogue.ts";
import type { Language } from "./language.ts";
import de from "./languages/de.json" with { type: "json" };
import es from "./languages/es.json" with { type: "json" };
import fr from "./languages/fr.json" with { type: "json" };
import ja from "./languages/ja.json" with { type: "json" };
import pt from "./languages/pt.json" with { type: "json" };

/** By language, then by area. English is in the catalogues themselves. */
export const TRANSLATIONS: Record<Language, Record<string, Table>> = { en: {}, es, fr, de, pt, ja };

/** One of Romp's own catalogues, in someone's language. */
export function translated<Words extends object>(words: Words, language: Language): Words {
  return inLanguage(words, language, TRANSLATIONS[language]);
}
