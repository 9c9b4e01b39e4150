interface Scored {
  team: number;
  score: number;
}

const placeAmong = (scores: readonly number[], own: number): number =>
  scores.reduce((place, score) => (score > own ? place + 1 : place), 1);

/** Each one's place, in the order given. Equal scores share one, and a team's players share their team's. */
export function placesOf(field: readonly Scored[], teams: number | undefined): number[] {
  if (!teams) {
    const scores = field.map(({ score }) => score);
    return scores.map((score) => placeAmong(scores, score));
  }
  const means = Array.from({ length: teams }, (_, team) => {
    const members = field.filter((one) => one.team === team);
    // Rounded, since three equal scores need not add up to exactly three times one.
    return Math.round((1e6 * members.reduce((sum, { score }) => sum + score, 0)) / (members.length || 1));
  });
  return field.map(({ team }) => placeAmong(means, means[team] ?? 0));
}
