/** Takes the disguises off a name, leaving the ways in which a room might read it. */
import { resolveConfusablesTransformer, resolveLeetSpeakTransformer } from "obscenity";

type Transformer = ReturnType<typeof resolveLeetSpeakTransformer>;

const LOOK_ALIKES = resolveConfusablesTransformer();
const LEETSPEAK = resolveLeetSpeakTransformer();
const HIRAGANA_TO_KATAKANA = 0x60;

function swap(text: string, letters: RegExp, { transform }: Transformer): string {
  return text.replace(letters, (letter) => {
    const codePoint = letter.codePointAt(0) ?? 0;
    return String.fromCodePoint(transform(codePoint) ?? codePoint);
  });
}

/** Small letters of one width, with no accents, look-alikes or invisible marks, and with one kind of kana. */
export function plainLetters(text: string): string {
  const bare = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize()
    .replace(/ß/g, "ss")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA));
  return swap(bare, /[^ -~\p{Script=Han}\p{Script=Katakana}ー]/gu, LOOK_ALIKES).toLowerCase();
}

export const wordsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** A digit or a sign may be a letter or a gap, and a capital may or may not begin a word. */
export function readingsOf(name: string): string[] {
  const plain = [name, name.replace(/(?<=\p{Ll}{2})(?=\p{Lu})/gu, " ")].map(plainLetters);
  const spelt = plain
    .flatMap((text) => [text, text.replace(/[\d!]+$/, "")])
    .map((text) => swap(text, /[!-@|]/g, LEETSPEAK));
  return [...new Set([...plain, ...spelt])];
}
