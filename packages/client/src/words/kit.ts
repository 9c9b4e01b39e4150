import { catalogue } from "@romp/shared/words/catalogue";

export const words = catalogue("kit", {
  wins: "{name} wins!",
  tie: "It’s a tie!",
  wellPlayed: "Well played!",
  soClose: "So close!",
  round: "{round, number} / {count, number}",
  number: "{value, number}",
  fault: "The game “{game}” threw in its {part}: {cause}",
  yourTeam: "You’re on {team}",
  pose: "{squats, select, yes {Squat. } other {}}Left arm {left, select, up {up} side {out} other {down}}, right arm {right, select, up {up} side {out} other {down}}.",
});
