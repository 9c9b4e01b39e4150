/**
 * Which names are too rude for a big screen. obscenity knows English and its disguises, and naughty-words has a list
 * for each of Romp's languages. No page loads either.
 */
import de from "naughty-words/de.json" with { type: "json" };
import en from "naughty-words/en.json" with { type: "json" };
import es from "naughty-words/es.json" with { type: "json" };
import fr from "naughty-words/fr.json" with { type: "json" };
import ja from "naughty-words/ja.json" with { type: "json" };
import pt from "naughty-words/pt.json" with { type: "json" };
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { EVERYDAY_WORDS, REAL_NAMES } from "./innocent.ts";
import { plainLetters, readingsOf, wordsOf } from "./readings.ts";

const GESTURES = en.filter((entry) => /^\p{Extended_Pictographic}$/u.test(entry));

/** A shorter word turns up inside real names by chance, so it counts only when it stands alone. */
function isTelling(word: string): boolean {
  const fewestLetters = /\p{Script=Han}/u.test(word) ? 2 : /\p{Script=Katakana}/u.test(word) ? 3 : 7;
  return word.length >= fewestLetters;
}

/** Any letter may be drawn out: "merde" also finds "meeerde". */
const drawnOut = (word: string): string => word.replace(/(.)\1*/gu, (run) => `${run}+`);

function buildMatchers(): { english: RegExpMatcher; alone: RegExp; anywhere: RegExp } {
  const spelt = (word: string): string => wordsOf(plainLetters(word)).join("");
  const everyday = new Set(EVERYDAY_WORDS.map(spelt));
  const listed = [en, es, fr, de, pt, ja].flat().filter((word) => !/\d/.test(word));
  const words = listed.map(spelt).filter((word) => word !== "" && !everyday.has(word));
  return {
    english: new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers }),
    alone: new RegExp(`^(?:${words.map(drawnOut).join("|")})$`),
    anywhere: new RegExp(words.filter(isTelling).map(drawnOut).join("|")),
  };
}

let matchers: ReturnType<typeof buildMatchers> | undefined;

/** Every run of two to `most` neighbouring words, closed up. */
function runsOf(words: readonly string[], most = words.length): string[] {
  return words.flatMap((_, from) =>
    words.slice(from + 1, from + most).map((_, more) => words.slice(from, from + more + 2).join("")),
  );
}

/** "f u c k you" is two words. */
const withLettersJoined = (words: readonly string[]): string[] =>
  words
    .join(" ")
    .replace(/(?<=(?:^| )\S) (?=\S(?: |$))/g, "")
    .split(" ");

function isRudeReading(reading: string): boolean {
  matchers ??= buildMatchers();
  const { english, alone, anywhere } = matchers;
  const isWhollyEnglish = (text: string): boolean =>
    english.getAllMatches(text).some(({ startIndex, endIndex }) => startIndex === 0 && endIndex === text.length - 1);
  // A harmless letter holds the place, so that what was on either side does not close up.
  const words = wordsOf(wordsOf(reading).join(" ").replace(REAL_NAMES, "j"));
  return (
    withLettersJoined(words).some((word) => alone.test(word) || anywhere.test(word) || english.hasMatch(word)) ||
    runsOf(words).some((run) => alone.test(run)) ||
    runsOf(words, 2).some(isWhollyEnglish)
  );
}

export function isRudeName(name: string): boolean {
  return GESTURES.some((emoji) => name.includes(emoji)) || readingsOf(name).some(isRudeReading);
}

/** Building and compiling the patterns takes 60 ms, which the first name typed would take from every party's tick. */
export function prepareNameFilter(): void {
  // V8 compiles a pattern on its second use, and again for text beyond Latin-1.
  for (const name of ["Ivy", "Ivy", "さくら", "さくら"]) isRudeName(name);
}
