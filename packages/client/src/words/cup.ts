import { catalogue } from "@romp/shared/words/catalogue";

/** The Party Cup, on the big screen and on phones. */
export const cupWords = catalogue("cup", {
  title: "Party Cup",
  blurb: "A different game each round.",
  opening: "{rounds, plural, one {Party Cup · # round} other {Party Cup · # rounds}}",
  round: "Round {round, number} of {rounds, number}",
  double: "Double points!",
  lastRound: "Last round: double points!",
  skipped: "Game skipped",
  voteNow: "Vote for the next game!",
  choices: "The next game",
  votes: "{title}: {count, plural, one {# vote} other {# votes}}",
  votingEnds: "Voting ends in {seconds, number}",
  waiting:
    "{reason, select, host {Waiting for the host} display {Waiting for the big screen} other {Waiting for players}}",
  placeInGame: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in {title}",
  satOut: "Sat this one out",
  ownStanding:
    "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in the Cup, with {points, plural, one {# point} other {# points}}",
  howToPlay: "How to play",
  tryIt: "Try it, then tap Ready!",
  drumRoll: "Who won the Cup? Look at the big screen!",
  champion: "{name} wins the Cup!",
  champions: "{names} share the Cup!",
  againCall: "Another Cup? Tap Again!",
  picture: "The result of the Party Cup. {headline}",
  pictureScore: "{points, plural, one {# pt} other {# pts}}",
  pictureDate: "Romp Party Cup · {date, date, long}",
  save: "Save picture",
  share: "Share",
  holdToSave: "Or press and hold the picture",
});
