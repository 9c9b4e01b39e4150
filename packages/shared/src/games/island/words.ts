import { catalogue } from "../../kit/index.ts";

export const words = catalogue("island", {
  title: "Island",
  blurb: "Roam, gather shells and build together. What you build stays.",
});

export const refusals = catalogue("island.refusals", {
  guests_may_not_build: "The owner has turned building off for guests.",
  not_owner: "Only the island's owner can change that.",
  too_fast: "Not so fast!",
  too_far: "That is too far away.",
  too_few_shells: "You need more shells. Run over one to pick it up.",
  occupied: "Something is already there. Face an empty spot.",
  needs_ground: "That needs grass or sand.",
  needs_water: "A bridge needs water. Face some and try again.",
  needs_shore: "A bridge must start from land or from another bridge.",
  open_sea: "The sea is too deep here.",
  nothing_there: "Nothing is built there.",
  in_use: "Someone is standing on that bridge.",
  would_strand: "Someone needs that bridge to get back.",
});
