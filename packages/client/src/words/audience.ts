import { catalogue } from "@romp/shared/words/catalogue";

/** The audience, on their phones and on the big screen. */
export const audienceWords = catalogue("audience", {
  title: "You're in the audience",
  count: "{count, plural, one {# watching} other {# watching}}",
  next: "You're next for a seat!",
  place: "You're number {place, number} in line",
  seatSoon: "Free seats are given out between games.",
  locked: "The host has locked the party, so nobody new gets a seat.",
  watching: "Just watching",
  wantSeat: "I want to play",
  leave: "Leave",
  vote: "Vote for the next game",
  back: "Back a player",
  nobody: "Nobody is playing yet.",
  cameIn: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  cheers: "Cheer on the big screen",
  cheer: "{kind, select, love {Love} star {Wow} laugh {Ha ha} other {On fire}}",
  mostBacked: "Crowd favourite: {name}",
  votes: "{count, plural, one {# vote from the audience} other {# votes from the audience}}",
  number: "{count, number}",
});
