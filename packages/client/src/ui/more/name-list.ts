/** Reads a list of names as people type or paste one. */
import { cleanName, distinctName } from "@romp/shared/protocol/typed-text";

const COMMAS = /[,;、，；،؛]/u;
const BULLET = /^\s*(?:[-–—*•·・]\s*|\p{Nd}+\s*[.):．）、]\s*|\p{Nd}+\s+)/u;
const AND = /\s(?:&|and|y|et|und|e)\s/u;
const NUMBER = /^[\p{Nd}.\s]*$/u;

const partsOf = (line: string): string[] => line.split(COMMAS).filter((part) => part.trim());

/** As in "Ivy, Max and Leo". Without a comma, the word may be part of one name. */
function splitSentence(line: string): string[] {
  const parts = partsOf(line);
  return parts.length > 1 ? [...parts.slice(0, -1), ...` ${parts.at(-1)}`.split(AND)] : parts;
}

function splitList(text: string): string[] {
  const lines = text.split(/[\n\r\u2028]/).flatMap((line) => (line.trim() ? line.replace(BULLET, "") : []));
  // One row of a spreadsheet has a name in each cell, and several rows have a name each.
  if (lines.length === 1) return lines.flatMap((line) => line.split("\t")).flatMap(splitSentence);
  const isRegister = lines.length > 2 && lines.every((line) => partsOf(line).length === 2);
  return isRegister ? lines.map((line) => partsOf(line).reverse().join(" ")) : lines.flatMap(splitSentence);
}

/** Three or more lines that are all like "Smith, Ivy" are a register. A second Sam is "Sam 2". */
export function namesIn(text: string): string[] {
  const people: { name: string }[] = [];
  for (const part of splitList(text)) {
    const name = cleanName(part.replace(BULLET, "").replace(/"/g, ""));
    if (!NUMBER.test(name)) people.push({ name: distinctName(name, people) });
  }
  return people.map(({ name }) => name);
}

/** A socket takes 4 KB at a time, and forty long names can be more. */
const MESSAGE_BYTES = 3000;

export function inMessages(names: readonly string[]): string[][] {
  const messages: string[][] = [];
  for (const name of names) {
    const last = messages.at(-1);
    if (last && new TextEncoder().encode(JSON.stringify([...last, name])).length <= MESSAGE_BYTES) last.push(name);
    else messages.push([name]);
  }
  return messages;
}
