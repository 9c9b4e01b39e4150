/** A seeded generator. Its whole state is one number, so it can be saved and replayed with a game. */
export interface Random {
  state: number;
}

export function seeded(seed: number): Random {
  return { state: seed >>> 0 };
}

/** Scrambles a 32-bit integer, so that neighbouring inputs give unrelated outputs. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function nextSeed(random: Random): number {
  random.state = (random.state + 0x9e3779b9) >>> 0;
  return scramble(random.state);
}

/** Uniform in [low, high). */
export function between(random: Random, low: number, high: number): number {
  return low + (nextSeed(random) / 2 ** 32) * (high - low);
}

export function chance(random: Random, probability: number): boolean {
  return between(random, 0, 1) < probability;
}

/** One of `items`, which must not be empty. */
export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(between(random, 0, items.length))] as Item;
}

/** A copy, in a fair new order. */
export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(between(random, 0, left.length)), 1));
}
