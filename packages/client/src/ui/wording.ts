/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** One or two players by name, and more by number. */
export function namesOf(players: readonly { name: string }[]): string {
  return players.length > 2 ? `${players.length} players` : players.map(({ name }) => isolated(name)).join(" and ");
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
