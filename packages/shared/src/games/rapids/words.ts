import { catalogue } from "../../kit/index.ts";

export const words = catalogue("rapids", {
  title: "Rapids",
  blurb: "Race your raft down the gorge. It goes towards the side that paddles.",
  howToPaddle: "Run to paddle your side",
  howToSteer: "Stop, and the raft goes the other way",
  howToSwap: "Alone on a raft? Pick a side to steer",
  start: "Paddle!",
  goLeft: "Left side only!",
  goRight: "Right side only!",
  left: "You paddle on the LEFT. Rest to go right",
  right: "You paddle on the RIGHT. Rest to go left",
  alone: "Run to paddle. Pick a side to steer",
  flood: "Flood! Mind the crocs!",
  bump: "Bonk!",
  snap: "Snap!",
  metres: "{metres, number} m",
});
