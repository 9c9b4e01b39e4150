/** The allow-list. The libraries were made for chat, where refusing too much costs less than it does with a name. */

/** On a list, but mostly meant innocently: a name in one of the languages, or a word that a child might pick. */
export const EVERYDAY_WORDS: readonly string[] = [
  ...["amador", "ariano", "concha", "con", "gerber", "lolita", "mama", "mong", "möse", "pau", "péter", "pinto", "pipi"],
  ...["rosette", "shota", "xana", "xx", "sm", "cu", "aranha", "burro", "cerveja", "inferno", "infierno", "martillo"],
  ...[
    "trio",
    "twinkie",
    "bitte",
    "いたずら",
    "女の子",
    "女王様",
    "ファンタジー",
    "フック",
    "カント",
    "ディック",
    "ラバー",
  ],
  ...["フィスト", "スリット", "ローター", "エスコート", "おしり", "なめ", "グロ", "デブ"],
];

/** Parts of real names that hold a rude word, as `plainLetters` spells them. The rest of such a name is still read. */
const NAME_PARTS = [
  /\bv[ao]n dyke\b/,
  // A first name, or a surname after an initial.
  /(?<=^|\b\w )dick\b(?! (head|face))/,
  /\bdick(ie?|e?y|e|ens|e[nr]?son|inson|son|mann?)\b|(bene|goe|red|rid|bur)dick/,
  /(al|ad|bab|han|hitch|pea|wood|wil)cock\b|\bcock(burn|er)\b/,
  /\bcumm(ings|ins|erata)\b/,
  /\ban+a ?l(?=[aeiouy])|\bana l$|\banus(?=[hkc])/,
  /\bass(?=[aimuy]\w|omp)/,
  /[aeiou]shit(?=[aeo])|\bshital\b|\bfuk(?=[aou])/,
  /\bfag(an|in|ner|undes)\b|negro(?=n\b)|(?<=monte)negro|\bliebich\b|\bsemen(?=[okc])|\bpissarro\b|\barsen/,
  /\b(scunthorpe|penistone|sexton|conn)\b/,
];
export const REAL_NAMES = new RegExp(NAME_PARTS.map(({ source }) => source).join("|"), "g");
