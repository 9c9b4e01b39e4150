import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import type { SeatReservation } from "colyseus.js";
import { replyTo } from "./api.ts";
import { requestSeat } from "./seat-request.ts";

type EntryType = "display:create_session" | "display:join" | "phone:join";

/** A way into a party, as the message that /ws would be sent. */
export type Entry = { [Type in EntryType]: { type: Type; data: ClientMessages[Type] } }[EntryType];

export const reserve = (entry: Entry): Promise<SeatReservation> => replyTo(requestSeat(entry));
