/** Lettering may shrink to this share of its size before a name loses a word, and to the second before a letter. */
const [SNUG, TIGHT] = [0.85, 0.68];

const lettersOf = (text: string): string[] => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/**
 * The most of a name that fits: all of it, then "Jolly O.", then "Jolly", and only then "Jol…".
 * `shareOf` is how much of the room a text takes at full size.
 */
export function fitName(name: string, shareOf: (text: string) => number): { text: string; scale: number } {
  const [first = "", ...others] = name.split(/\s+/);
  const last = others.at(-1);
  const fitted = (text: string) => ({ text, scale: Math.min(1, 1 / shareOf(text)) });
  const whole = [name, last ? `${first} ${lettersOf(last)[0]}.` : name].map(fitted).find(({ scale }) => scale >= SNUG);
  if (whole) return whole;
  if (fitted(first).scale >= TIGHT) return fitted(first);
  const letters = lettersOf(first);
  while (letters.length > 1 && fitted(`${letters.join("")}…`).scale < TIGHT) letters.pop();
  return fitted(`${letters.join("")}…`);
}
