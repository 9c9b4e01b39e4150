import { catalogue } from "@romp/shared/kit/index";

export const words = catalogue("island.play", {
  here: "{count, plural, =0 {Scan to drop in} other {# on the island}}",
  welcomeGather: "Run over shells to gather them",
  welcomeBuild: "Spend them to build. It all stays",
  welcomeFriends: "Friends can drop in at any time",
  shells: "Shells",
  purse: "{shells, plural, one {{shells} shell} other {{shells} shells}}",
  heldPiece: "{piece}: {cost} of {shells, plural, one {{shells} shell} other {{shells} shells}}",
  pricedPiece: "{piece}, {cost, plural, one {# shell} other {# shells}}",
  guestsMayBuild: "Guests may build",
  dragToWalk: "Drag to walk",
  keyGuide: "Arrows or {walk} walk · {build} builds · {next} next piece · {remove} removes · {emote} emotes",
  walk: "Walk",
  build: "Build",
  nextPiece: "Next piece",
  emote: "Emote",
  emotes: "Emotes",
});

export const toolNames = catalogue("island.tools", {
  path: "Path",
  flowers: "Flowers",
  lantern: "Lantern",
  bridge: "Bridge",
  remove: "Remove",
});

export const emoteNames = catalogue("island.emotes", { wave: "Wave", heart: "Love", laugh: "Laugh", party: "Party" });
