import type { GetICUArgs } from "@schummar/icu-type-parser";
import { IntlMessageFormat } from "intl-messageformat";
import { type Language, language } from "./language.ts";

type ParamsOf<Message extends string> = GetICUArgs<
  Message,
  { ICUArgument: string | number; ICUNumberArgument: number; ICUDateArgument: number }
>;

/** A function for each message, which asks for exactly the parameters that the message names. */
export type Catalogue<Messages extends Record<string, string>> = {
  [Key in keyof Messages]: keyof ParamsOf<Messages[Key]> extends never
    ? () => string
    : (params: ParamsOf<Messages[Key]>) => string;
};

/** An area's messages in one language, by key. */
export type Table = Readonly<Record<string, string>>;
export type Translations = Partial<Record<Language, Table>>;

interface Source {
  area: string;
  messages: Table;
  translations: Translations;
}

const sources = new WeakMap<object, Source>();

/** "A, B, and C". */
export const listOf = (items: readonly string[]): string => new Intl.ListFormat(language()).format(items);

/** The pages' build has replaced a message that needs parsing with what it parses to, which this also takes. */
export function formatOf(message: string, locale: Language = "en"): IntlMessageFormat {
  return new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
}

/** Most messages say exactly what is written, and need no parser. */
export const isPlain = (message: unknown): boolean => typeof message === "string" && !/[{}<>]|''/.test(message);

function speak<Words>(source: Source, wanted: Language): Words {
  const { area, messages, translations } = source;
  const translated = translations[wanted] ?? {};
  const functions = Object.entries({ ...messages, ...translated }).map(([key, message]) => {
    if (isPlain(message)) return [key, (): string => message];
    let format: IntlMessageFormat | undefined;
    const say = (params?: Record<string, string | number>): string => {
      try {
        format ??= formatOf(message, key in translated ? wanted : "en");
        return String(format.format(params));
      } catch (cause) {
        throw new Error(`The message ${key} of ${area} cannot be said: ${(cause as Error).message}`, { cause });
      }
    };
    return [key, say];
  });
  const words = Object.fromEntries(functions);
  sources.set(words, source);
  return words;
}

/**
 * Turns English ICU messages into typed functions. `area` names the catalogue in errors and in Romp's language files.
 * A game from outside gives its own `translations`, and what they lack is said in English. What comes back is always
 * plain text: a message has no markup, and a parameter is never read as a message.
 */
export function catalogue<const Messages extends Record<string, string>>(
  area: string,
  messages: Messages,
  translations: Translations = {},
): Catalogue<Messages> {
  return speak({ area, messages, translations }, language());
}

/** The same catalogue in another language: from `areas` if its area is there, or else by its own translations. */
export function inLanguage<Words extends object>(
  words: Words,
  wanted: Language,
  areas: Readonly<Record<string, Table>> = {},
): Words {
  const source = sources.get(words);
  if (!source) return words;
  return speak({ ...source, translations: { [wanted]: areas[source.area] ?? source.translations[wanted] } }, wanted);
}
