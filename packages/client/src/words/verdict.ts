import { catalogue } from "@romp/shared/words/catalogue";

/** How a game ended. */
export const verdictWords = catalogue("verdict", {
  tie: "It’s a tie!",
  gameOver: "Game over",
  youWin: "You win!",
  noMoves: "No moves, no points",
  earned: "+{points, plural, one {# point} other {# points}}",
  winners: "{names} win!",
  winner: "{name} wins!",
  wellPlayed: "Well played, {name}!",
  youCame: "You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
});
