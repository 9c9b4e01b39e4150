import { catalogue } from "../../kit/index.ts";

export const words = catalogue("rapids", {
  title: "Rapids",
  blurb: "Race your raft down the gorge. It goes towards the side that paddles.",
  howToPaddle: "Run to paddle",
  howToSteer: "Pick a side, and the raft goes that way",
  paddleButton: "Paddle",
  start: "Paddle!",
  goLeft: "Everyone left!",
  goRight: "Everyone right!",
  steer: "Paddle, and steer together",
  flood: "Flood! Mind the crocs!",
  bump: "Bonk!",
  snap: "Snap!",
  metres: "{metres, number} m",
});
