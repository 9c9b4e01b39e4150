import { catalogue } from "@romp/shared/words/catalogue";

/** The page under More where a room is saved and looked after. */
export const roomWords = catalogue("room", {
  what: "Save this party's games, rules and people. A bookmark brings them back, and the link for phones stays the same.",
  forAClass: "For a class, first set Who is in charge, so that no pupil becomes the host.",
  classroom: "For a class",
  classroomWhy: "No player ever becomes the host",
  name: "Name of the room",
  save: "Save",
  notYours: "This party is in the room {name}. Changes are kept. Open its bookmark to rename or delete it.",
  kept: "Changes to games, rules and people are kept.",
  bookmark: "Your bookmark",
  bookmarkWhy: "The only way back in. Keep it to yourself: whoever has it runs the room.",
  sendIt: "Send it to yourself now, and open it on a big screen.",
  addBookmark: "Add a bookmark",
  bookmarkNow: "Bookmark this page now: press {keys}, or use the browser's star.",
  done: "Done",
  linkWhy: "A device left on it joins when the room opens.",
  close: "Close the room",
  closeWhy: "The party ends, and phones wait for next time.",
  replaceBookmark: "Replace the bookmark",
  replaceBookmarkWhy: "The old one stops working, and any other screen that used it is signed out.",
  replaceLink: "Replace the link to play",
  replaceLinkWhy: "The old one stops working. Everyone will need to scan again.",
  delete: "Delete the room",
  deleteWhy: "Its settings, people and progress are gone for good.",
  cancel: "Cancel",
});
