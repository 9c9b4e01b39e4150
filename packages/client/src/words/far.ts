import { catalogue } from "@romp/shared/words/catalogue";

/** For friends far away, and the host who invites them. */
export const farWords = catalogue("far", {
  game: "The game",
  controls: "Your controls",
  why: "Send this link to a friend. It shows the game and its controls together, on a phone or a laptop.",
  link: "Link for friends far away",
  hidden: "The code is hidden, so these links are only on the host’s phone.",
  nearbyOnly:
    "This address works only on your own network. For friends elsewhere, run Romp on a server that they can reach.",
});
