import { formatOf, type Table } from "@romp/shared/words/catalogue";
import type { Language } from "@romp/shared/words/language";

type Areas = Record<string, Table>;
type Parts = ReturnType<ReturnType<typeof formatOf>["getAst"]>;

/** Each parameter's name, and for a `select` each of its cases. A language has plural forms of its own. */
function parametersOf(parts: Parts): string[] {
  const [LITERAL, SELECT] = [0, 5];
  return parts.flatMap((part) => {
    if (part.type === LITERAL || !("value" in part)) return [];
    const cases = "options" in part ? Object.entries(part.options) : [];
    const named = part.type === SELECT ? cases.map(([name]) => `${part.value}=${name}`) : [];
    return [part.value, ...named, ...cases.flatMap(([, { value }]) => parametersOf(value))];
  });
}

const signatureOf = (message: string): string => [...new Set(parametersOf(formatOf(message).getAst()))].sort().join();

/** A number suits every kind of parameter. */
const ANY_PARAMS = new Proxy({}, { has: () => true, get: () => 2 });

function faultOf(english: string, message: string | undefined, language: Language): string | undefined {
  if (!message) return `is missing: ${english}`;
  try {
    if (signatureOf(message) !== signatureOf(english)) return `needs the parameters of: ${english}`;
    if (message.split("*").length % 2 === 0) return "has a * with no partner";
    formatOf(message, language).format(ANY_PARAMS);
  } catch (error) {
    return `is not valid ICU: ${(error as Error).message}`;
  }
}

/** A line for each message that is missing, is surplus or would not be said properly. */
export function translationFaults(english: Areas, translated: Areas, language: Language): string[] {
  return Object.keys({ ...english, ...translated }).flatMap((area) =>
    Object.keys({ ...english[area], ...translated[area] }).flatMap((key) => {
      const source = english[area]?.[key];
      const fault = source === undefined ? "is not in English" : faultOf(source, translated[area]?.[key], language);
      return fault ? `${language}.json: ${key} of ${area} ${fault}` : [];
    }),
  );
}
