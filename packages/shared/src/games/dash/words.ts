import { catalogue } from "../../kit/index.ts";

export const words = catalogue("dash", {
  title: "Dash",
  blurb: "Run, jump, duck and fly to the finish line.",
});
