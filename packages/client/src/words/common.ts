import { catalogue } from "@romp/shared/words/catalogue";

/** What both pages say, wherever they are. */
export const commonWords = catalogue("common", {
  players: "{count, plural, one {# player} other {# players}}",
  lastCall: "Starting in {seconds}, with or without {names}",
  waitingForMore: "Waiting for {count} more to join",
  close: "Close",
  hostControls: "Host controls",
  loadAgain: "Load again",
  ordinal: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  language: "Language",
  screenKnocks: "A screen wants to watch",
  letIn: "Let in",
  turnAway: "No",
  saveFailing: "The world can't be saved just now. Romp keeps trying: leave it open.",
  personKnocks: "{name} wants to join",
});
