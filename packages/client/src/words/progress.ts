import { catalogue } from "@romp/shared/words/catalogue";

/** After a game. */
export const soloWords = catalogue("progress.solo", {
  newBestFor: "{count, plural, one {A new best for {name}!} other {# new bests!}}",
  first: "This one",
  best: "Best",
  oldBest: "Old best",
  moving: "Moving",
  tapping: "By thumb",
  effort: "Effort",
  pace: "Pace",
  percent: "{share, number, percent}",
  duration: "{minutes}:{seconds, number, ::00}",
  points: "{count, plural, one {# point} other {# points}}",
  keep: "Keep my best",
});

export const progressWords = catalogue("progress", {
  why: "Keep your bests and active minutes, and race your own ghost in {game}. It takes only a name, and stays on this Romp.",
  name: "Name",
  start: "Start a profile",
  nameMissing: "Type a name first.",
  playingAs: "Playing as",
  nobody: "Guest",
  nobodyNote: "Nothing is kept for a guest.",
  another: "Add someone",
  keptBy:
    "{keptBy, select, room {This room keeps {name}’s progress. Ask the host to see it.} other {{name}’s progress is kept on another phone.}}",
  forRoom: "Keep bests and active minutes for whoever would like it. Only this room’s bookmark opens them.",
  needsRoom:
    "A player’s own is under My progress on their phone. To keep it for people who share a device or have none, list them under Who is here, and save A room of your own.",
  needsBookmark: "Open this on the screen that has the room’s bookmark.",
  startFor: "Start",
  startForName: "Start a profile for {name}",
  everyone: "Everyone",
  loading: "Loading…",
  lastWeek: "Active minutes in the last 7 days",
  allTime: "Active minutes in all",
  chart: "Minutes each day, for {weeks} weeks",
  chartDay: "{day}: {body} min with your body, {thumb} min by thumb",
  minutes: "{minutes} min",
  body: "With your body",
  thumb: "By thumb",
  bests: "Bests",
  noBests: "Finish a game to set your first best.",
  assisted: "with assists",
  export: "Export",
  delete: "Delete",
  askToDelete: "Delete {name}’s bests and minutes for good?",
  keep: "Keep them",
});
