import type { Award } from "@romp/shared/protocol/cup";
import { catalogue } from "@romp/shared/words/catalogue";

/** Each award's name. */
export const awardTitles = catalogue("awardTitles", {
  most_wins: "Top of the class",
  comeback: "Comeback star",
  most_jumps: "Kangaroo",
  most_ducks: "Limbo legend",
  most_running: "Road runner",
  won_game: "Specialist",
  steady: "Steady as a rock",
  good_picks: "Trendsetter",
  best_game: "Finest hour",
  jumps: "Springy",
  running: "Busy feet",
  played: "Good sport",
  watched: "Number one fan",
} satisfies Record<Award["id"], string>);

/** What was done to earn it. */
export const awardReasons = catalogue("awardReasons", {
  most_wins: "Most wins: {count, number}",
  comeback: "Climbed from {fromPlace, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  most_jumps: "Most jumps: {count, number}",
  most_ducks: "Most ducks: {count, number}",
  most_running: "Ran the longest: {seconds, number} s",
  won_game: "Won {title}",
  steady: "Never below {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  good_picks: "{count, plural, one {Won # vote} other {Won # votes}}",
  best_game: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in {title}",
  jumps: "{count, plural, one {Jumped once} other {Jumped # times}}",
  running: "Ran for {seconds, number} s",
  played: "{count, plural, one {Played # round} other {Played # rounds}}",
  watched: "Watched the show",
});
