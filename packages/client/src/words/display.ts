import { catalogue } from "@romp/shared/words/catalogue";

/** What the big screen says over and between its screens. */
export const displayWords = catalogue("display", {
  clickForSound: "Click for sound",
  mute: "Mute",
  fullScreen: "Full screen",
  go: "GO!",
  paused: "Paused",
  resuming: "Paused. Get ready!",
  away: "{names} {count, plural, one {is} other {are}} away",
  idle: "{names}: still there?",
  host: "Host: {host}",
  standIn: "Host: {host}, for {owner}",
  stillOnTitle: "Your party is still on",
  stillOn: "Its players and their scores are waiting.",
  goBack: "Go back to it",
  newParty: "Start a new party",
  wrongScreen: "Here to play? Enter the code",
  stoppedWatching: "This screen is no longer watching that party. Here's a new one.",
  badPlayers: "?players= takes a number from 1 to {max}, so no player count was set from it.",
  badRenderer: "In the address, renderer must be webgl or canvas.",
  badQuality: "In the address, quality must be from 1 to {max}.",
  gameFailed: "The game didn't load",
});
