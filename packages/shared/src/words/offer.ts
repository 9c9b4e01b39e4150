import { catalogue } from "./catalogue.ts";

export const words = catalogue("offer", {
  noSuchGame: "This server has no game called “{id}”.",
});
