/** Which language a page is in, and the fetching of its words. This runs before any polyfill. */
import type { Table, Translations } from "@romp/shared/words/catalogue";
import { type Language, language, languageFor, setLanguage } from "@romp/shared/words/language";
import { deviceStorage } from "./storage.ts";

const STORAGE_KEY = "romp:language";
const IN_ADDRESS = "lang";

const tables: Record<string, Table> = {};
const packs = new Map<string, Promise<void>>();

async function fetchPack(pack: string): Promise<void> {
  const file = `assets/${pack}.${language()}.json`;
  try {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    Object.assign(tables, await response.json());
  } catch (cause) {
    packs.delete(pack);
    throw new Error(`${file} did not load`, { cause });
  }
}

/** A built script has no words in it. tools/compile-messages.ts has it call these instead. */
const rompWords = {
  load(names: string[]): Promise<unknown> {
    for (const pack of names) if (!packs.has(pack)) packs.set(pack, fetchPack(pack));
    return Promise.all(names.map((pack) => packs.get(pack)));
  },
  of: (area: string): Translations => ({ [language()]: tables[area] }),
};

/** Goes by the address, then by what was chosen on this device, then by the browser. */
export function startLanguage(): void {
  const asked = new URLSearchParams(location.search).get(IN_ADDRESS);
  if (asked && asked === languageFor([asked])) deviceStorage.setItem(STORAGE_KEY, asked);
  setLanguage(languageFor([asked, deviceStorage.getItem(STORAGE_KEY), ...navigator.languages, navigator.language]));
  document.documentElement.lang = language();
  Object.assign(globalThis, { rompWords });
}

/** Loads the page again, which takes back its seat or its party as after any reload. */
export function switchLanguage(chosen: Language): void {
  const address = new URL(location.href);
  // The address works even where storage is blocked.
  address.searchParams.set(IN_ADDRESS, chosen);
  history.replaceState(null, "", address);
  location.reload();
}

/** The query that takes a chosen language to another origin, which has its own storage. */
export const chosenLanguageQuery = (): string =>
  deviceStorage.getItem(STORAGE_KEY) ? `?${IN_ADDRESS}=${language()}` : "";

/** The page's language, with the browser's region if that is the same language. */
export const locale = (): string => (navigator.language.startsWith(language()) ? navigator.language : language());
