import { catalogue } from "@romp/shared/words/catalogue";

export const addressWords = catalogue("address", {
  noSuchGame: "This server has no game called “{id}”, so this is an ordinary party.",
  needsWorld: "{title} opens a saved world. Pick it on the host's phone, under Host.",
});
