/** How a Cup stands or ended, in the same words on every screen. */
import type { Award, CupStanding } from "@romp/shared/protocol/cup";
import { awardReasons, awardTitles } from "../words/awards.ts";
import { cupWords } from "../words/cup.ts";
import { isolated, namesOf } from "./wording.ts";

/** Equal points share a place. */
export const placeAmong = (everyone: readonly number[], points: number): number =>
  1 + everyone.filter((other) => other > points).length;

export function championHeadline(standings: readonly CupStanding[]): string {
  const [first, ...others] = standings.filter(({ place }) => place === 1);
  if (!first) return cupWords.title();
  if (others.length > 0) return cupWords.champions({ names: namesOf([first, ...others]) });
  return cupWords.champion({ name: isolated(first.name) });
}

export function describeAward(award: Award, titleOf: (game: string) => string): { title: string; reason: string } {
  // Each message takes the few of these that its award has.
  const facts = { count: 0, fromPlace: 0, place: 0, seconds: 0, game: "", ...award };
  return { title: awardTitles[award.id](), reason: awardReasons[award.id]({ ...facts, title: titleOf(facts.game) }) };
}
