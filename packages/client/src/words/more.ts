import { catalogue } from "@romp/shared/words/catalogue";

/** The list behind More in the host's panel. Each topic's page has a catalogue of its own. */
export const moreWords = catalogue("more", {
  more: "More",
  back: "Back",
  islands: "Islands",
  failed: "That page didn't load. Reload and try again.",
  room: "A room of your own",
  inCharge: "Who is in charge",
  people: "Who is here",
  teams: "Teams",
  clock: "By the clock",
  remote: "Friends far away",
  progress: "Progress",
});
