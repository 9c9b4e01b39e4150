import { LANGUAGES } from "@romp/shared/words/language";
import { TRANSLATIONS } from "@romp/shared/words/translations";
import { expect, test } from "vitest";
import { englishTables } from "./catalogues.ts";
import { translationFaults } from "./translation-faults.ts";

const english = englishTables();

test.each(LANGUAGES.filter((it) => it !== "en"))("%s has every message, and no other", (language) => {
  expect(Object.keys(english)).toEqual(expect.arrayContaining(["refusals", "phone", "dash", "awardTitles"]));
  expect(translationFaults(english, TRANSLATIONS[language], language)).toEqual([]);
});

test.each([
  [{}, "wins of a is missing"],
  [{ wins: "{name} {how, select, big {!} other {.}}", old: "Alt" }, "old of a is not in English"],
  [{ wins: "{nom} {how, select, big {!} other {.}}" }, "needs the parameters"],
  [{ wins: "{name} {how, select, grand {!} other {.}}" }, "needs the parameters"],
  [{ wins: "d'{name} {how, select, big {!} other {.}}" }, "needs the parameters"],
  [{ wins: "*{name} {how, select, big {!} other {.}}" }, "has a * with no partner"],
  [{ wins: "{name" }, "is not valid ICU"],
])("%o: %s", (table, fault) => {
  const source = { a: { wins: "{name} wins{how, select, big {!} other {.}}" } };
  expect(translationFaults(source, { a: table }, "fr")).toEqual([expect.stringContaining(fault)]);
});
