/** `romp/kit`: all that a game's rules import. docs/making-a-game.md is its reference. */
export { z } from "zod";
export { HEROES, type HeroId } from "../heroes.ts";
export type { Lane } from "../input/input-state.ts";
export { type Aim, ARM_POSES, type ArmPose, type Arms, type Move } from "../input/moves.ts";
export { between, chance, pick, type Random, seeded, shuffled } from "../random.ts";
export { catalogue } from "../words/catalogue.ts";
export { defineGame } from "./define-game.ts";
export { gentleRun } from "./gentle-run.ts";
export { clamp } from "./inputs.ts";
export * from "./lower-floor.ts";
export { type PlayerStyle, Rehearsal } from "./rehearsal.ts";
export type { Round } from "./rounds.ts";
export { event, type Seated } from "./rules.ts";
export { teamOf } from "./teams.ts";
