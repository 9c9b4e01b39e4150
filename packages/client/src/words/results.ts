import { catalogue } from "@romp/shared/words/catalogue";

export const resultWords = catalogue("results", {
  replay: "Replay",
  photoFinish: "Photo finish!",
  newBest: "New best!",
  standings: "Standings",
  ready: "Ready",
  gained: "+{points, number}",
  someReady: "{ready, number} of {people, number} ready",
  rematch: "Rematch? Tap Ready!",
  backToLobby: "Back to the lobby in {seconds, number}",
  startingIn: "Starting in {seconds, number}",
  youWin: "You win!",
  /** The place follows on a line of its own, set large. */
  youCame: "You came",
  stopped: "The game was stopped before the end.",
});
