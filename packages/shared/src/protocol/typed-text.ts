/** Tidies what people type. */

export const MAX_NAME_CHARACTERS = 24;

/** The longest real emoji takes 15 UTF-16 units. Anything longer is a tower of accents. */
const MAX_UNITS_PER_CHARACTER = 16;

// Joiners and tag characters stay: Persian, Indic scripts and emoji need them.
const CONTROL = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/gu;
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u;

function charactersOf(typed: string): string[] {
  const text = typed
    .replace(/[\t-\r]/g, " ")
    .replace(CONTROL, "")
    .replace(/\s+/g, " ")
    .normalize()
    .trim();
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) =>
    segment.length > MAX_UNITS_PER_CHARACTER ? Array.from(segment).slice(0, 3).join("") : segment,
  );
}

export const isTooLongForAName = (typed: string): boolean => charactersOf(typed).length > MAX_NAME_CHARACTERS;

/** At most 24 visible characters in any script, or "" when nothing visible is left. */
export function cleanName(typed: string): string {
  const name = charactersOf(typed).slice(0, MAX_NAME_CHARACTERS).join("").trim();
  return BLANK.test(name) ? "" : name;
}

const asRead = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "");

export const readsAlike = (one: string, other: string): boolean => asRead(one) === asRead(other);

/** A clean name, with a number after it if it reads like one of the others'. */
export function distinctName(name: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => asRead(other.name)));
  let distinct = name;
  for (let number = 2; taken.has(asRead(distinct)); number++) {
    const suffix = ` ${number}`;
    distinct =
      charactersOf(name)
        .slice(0, MAX_NAME_CHARACTERS - suffix.length)
        .join("")
        .trim() + suffix;
  }
  return distinct;
}

const isDigit = (codePoint: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(codePoint));

/** Unicode lays out every script's digits as runs of ten, from zero to nine. */
function digitValue(digit: string): string {
  const codePoint = digit.codePointAt(0) ?? 0;
  let zero = codePoint;
  while (isDigit(zero - 1)) zero--;
  return String((codePoint - zero) % 10);
}

/** "12 34", "12-34" and "١٢٣٤" all mean 1234. */
export function cleanCode(typed: string): string {
  return typed.replace(/[\s\p{Pd}\p{Cf}]/gu, "").replace(/\p{Nd}/gu, digitValue);
}
