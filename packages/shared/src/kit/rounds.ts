export interface RoundPlan<Stage extends string, G> {
  count: number;
  /** The stages of every round in order, each with its length in seconds. */
  stages: Record<Stage, number | ((index: number, game: G) => number)>;
}

export interface Round<Stage extends string = string> {
  /** From 0. */
  index: number;
  count: number;
  stage: Stage;
  /** When this stage began and will end, on the game's clock. */
  fromMs: number;
  untilMs: number;
  /** True in the stage's first step. */
  isNew: boolean;
}

/** The stage after `round`, or with null the very first. Undefined once the last round is over. */
export function nextStage<G>(
  plan: RoundPlan<string, G>,
  game: G,
  round: Round | null,
  nowMs: number,
): Round | undefined {
  const stages = Object.entries(plan.stages);
  const position = round ? round.index * stages.length + stages.findIndex(([name]) => name === round.stage) + 1 : 0;
  const index = Math.floor(position / stages.length);
  const entry = stages[position % stages.length];
  if (!entry || index >= plan.count) return undefined;
  const [stage, length] = entry;
  const seconds = typeof length === "number" ? length : length(index, game);
  return { index, count: plan.count, stage, fromMs: nowMs, untilMs: nowMs + 1000 * seconds, isNew: true };
}
