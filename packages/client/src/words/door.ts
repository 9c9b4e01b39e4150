import { catalogue } from "@romp/shared/words/catalogue";

/** On the way into a room, by its link or its bookmark. */
export const doorWords = catalogue("door", {
  waiting: "It isn't open yet. Stay on this page, and you'll join when it is.",
  askHost: "Ask the host for the new link.",
  saved: "This party is now a saved room. Bookmark it under Host controls, More.",
  forBigScreen: "This bookmark opens the room on a big screen. Send it to one, and keep it to yourself.",
  join: "Join as a player",
  openHere: "Use this as the big screen",
});
