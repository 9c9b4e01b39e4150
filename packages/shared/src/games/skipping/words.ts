import { catalogue } from "../../kit/index.ts";

export const words = catalogue("skipping", {
  title: "Skipping",
  blurb: "One rope for everyone. Don’t drop your ice cream.",
  howToJump: "Jump the rope. Each scoop scores",
  howToDuck: "Duck when it flies flags",
  jump: "Jump!",
  duck: "Duck!",
  wait: "Wait for it…",
  tide: "High tide! Double points",
  sprint: "Flat out!",
  watch: "Watch the rope",
  scoops: "{count, plural, one {# scoop} other {# scoops}}. Keep going!",
  dropped: "Splat! Start a new cone",
  gain: "+{count, number}",
  points: "{count, plural, one {# point} other {# points}}",
});
