import { catalogue } from "@romp/shared/words/catalogue";

/** The host's page for a Cup by the clock. */
export const clockSettingWords = catalogue("clockSettings", {
  about: "A warm-up, games with no votes and a calm ending, done on time.",
  minutes: "Minutes",
  off: "Off",
  start: "Start the clock",
  nobodySeated: "No devices needed: everyone copies the heroes.",
  everyonePlays: "Everyone who has joined will play.",
  underWay: "A Cup is under way. End it to change these.",
  bodiesOnly: "Bodies only",
  bodiesOnlyWhy: "Active games only, and thumbs don’t count",
  together: "Together",
  togetherWhy: "One goal for everyone, and no winners",
  followAlong: "Copy the heroes",
  followAlongWhy: "Big cues for everyone with no device",
  games: "Games",
  allGames: "All games",
  thumbs: "May use the buttons",
  thumbsWhy: "For anyone who can’t use a camera or motion. The others copy their hero.",
});
