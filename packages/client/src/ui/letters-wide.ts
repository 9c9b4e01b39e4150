/** Chinese, Japanese and Korean letters, and their punctuation. */
const FULL_WIDTH = /[\u2e80-\ud7a3\uf900-\ufaff\uff01-\uff60]/g;
/** Such a letter is a square, and a Latin one in Romp's font averages 0.55 of that. */
const FULL_WIDTH_LETTERS = 1.8;

/** About how many Latin letters `text` is as wide as. Stylesheets fit lettering by it, as `--letters`. */
export function lettersWide(text: string): number {
  return text.length + (FULL_WIDTH_LETTERS - 1) * (text.match(FULL_WIDTH)?.length ?? 0);
}
