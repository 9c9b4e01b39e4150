import type { Session } from "@romp/shared/session/session";
import { matchMaker } from "colyseus";
import type { PartyRoom } from "../src/room/party-room.ts";

/** The live session of a party in this process. */
export const sessionById = (id: string): Session => (matchMaker.getLocalRoomById(id) as PartyRoom).session;
