/** Lists what each language file lacks or has wrong. */
import { LANGUAGES } from "@romp/shared/words/language";
import { TRANSLATIONS } from "@romp/shared/words/translations";
import { englishTables } from "./catalogues.ts";
import { translationFaults } from "./translation-faults.ts";

const english = englishTables();
const faults = LANGUAGES.filter((language) => language !== "en").flatMap((language) =>
  translationFaults(english, TRANSLATIONS[language], language),
);
console.log(faults.join("\n") || "Every message is in every language.");
process.exitCode = faults.length > 0 ? 1 : 0;
