import { z } from "zod";
import { id, visibleName } from "./text-fields.ts";

/** Such as Europe/Paris. */
const timeZone = z.string().max(64).optional();
/** With the secret of its bookmark, a message is about the room's profiles. Without, it is about the sender's device's. */
const roomKey = id.optional();

/** The server answers these from storage. None of them carries a result. */
export const profileMessages = {
  "profile:list": z.strictObject({ roomKey }),
  "profile:read": z.strictObject({ profileId: id, roomKey }),
  "profile:delete": z.strictObject({ profileId: id, roomKey }),
  "profile:create": z.strictObject({ name: visibleName, timeZone }),
  /** With null, the seat plays as a guest. */
  "profile:use": z.strictObject({ profileId: id.nullable(), timeZone }),
  /** For one of `lobby.people`. */
  "profile:create_in_room": z.strictObject({ personId: id, roomKey: id, timeZone }),
};
