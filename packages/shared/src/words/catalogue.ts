import type { GetICUArgs } from "@schummar/icu-type-parser";
import { IntlMessageFormat } from "intl-messageformat";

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

const LANGUAGE = "en";

/** "A, B, and C". */
export const listOf = (items: readonly string[]): string => new Intl.ListFormat(LANGUAGE).format(items);

/** The pages' build has replaced a message that needs parsing with what it parses to, which this also takes. */
export function formatOf(message: string): IntlMessageFormat {
  return new IntlMessageFormat(message, LANGUAGE, undefined, { ignoreTag: true });
}

/** Most messages say exactly what is written, and need no parser. */
export const isPlain = (message: unknown): boolean => typeof message === "string" && !/[{}<>]|''/.test(message);

/**
 * Turns ICU messages into typed functions. `area` names the catalogue in errors. What comes back is always plain text:
 * a message has no markup, and a parameter is never read as a message.
 */
export function catalogue<const Messages extends Record<string, string>>(
  area: string,
  messages: Messages,
): Catalogue<Messages> {
  const functions = Object.entries(messages).map(([key, message]) => {
    if (isPlain(message)) return [key, (): string => message];
    let format: IntlMessageFormat | undefined;
    const say = (params?: Record<string, string | number>): string => {
      try {
        format ??= formatOf(message);
        return String(format.format(params));
      } catch (cause) {
        throw new Error(`The message ${key} of ${area} cannot be said: ${(cause as Error).message}`, { cause });
      }
    };
    return [key, say];
  });
  return Object.fromEntries(functions);
}
