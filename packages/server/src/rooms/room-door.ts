import {
  CloseCode,
  connectClientToRoom,
  createAuthContext,
  getMessageBytes,
  matchMaker,
  Protocol,
} from "@colyseus/core";
import { CLOSE, type ErrorCode, Refusal, refusalToText } from "@romp/shared/protocol/codes";
import type { RawData, WebSocket } from "ws";
import type { Caller } from "../network/callers.ts";
import { sendOrDrop } from "../network/sockets.ts";
import type { Door } from "../network/upgrades.ts";
import { Connection } from "../party/connection.ts";
import type { Entrance } from "../party/entrance.ts";
import { refusalFor } from "../party/refusals.ts";
import { ROOM_NAME } from "../room/party-room.ts";
import type { Services } from "../room/services.ts";
import { RoomClient } from "./room-client.ts";

const REFUSALS_WITH_A_NUMBER = [
  { number: CLOSE.authFailed, refusal: new Refusal("AUTH_FAILED", "That sign-in is not valid. Sign in again.") },
  { number: CLOSE.notOwner, refusal: new Refusal("NOT_OWNER", "Only the account that owns a world can open it.") },
];

/**
 * colyseus.js reports a failed matchmaking request by its HTTP status, and 4101 is not one. So those refusals are
 * given as a reservation for a room that does nothing but say so.
 */
export function refusingReservation(code: ErrorCode): object | undefined {
  const hasNumber = REFUSALS_WITH_A_NUMBER.some(({ refusal }) => refusal.code === code);
  return hasNumber ? { name: ROOM_NAME, processId: "refused", roomId: code, sessionId: code } : undefined;
}

function turnAway(socket: WebSocket, number: number, text: string): void {
  sendOrDrop(socket, getMessageBytes[Protocol.ERROR](number, text));
  socket.close(number);
}

/** Colyseus would disconnect a flood, and let a frame that it cannot read throw. Both get an `error` instead. */
function guardFrames(socket: WebSocket, connection: Connection): void {
  const [read] = socket.listeners("message") as ((frame: RawData) => void)[];
  socket.removeAllListeners("message").on("message", (frame) => {
    try {
      if (connection.isWithinRate()) read?.(frame);
    } catch {
      connection.refuse(new Refusal("INVALID_PAYLOAD", "That frame could not be read."));
    }
  });
}

/** The WebSocket half of joining through colyseus.js: /<process id>/<room id>?sessionId=<reservation>. */
export function roomDoor(entrance: Entrance, services: Services): Door {
  async function serve(socket: WebSocket, roomId: string, reservation: string, caller: Caller): Promise<void> {
    const numbered = REFUSALS_WITH_A_NUMBER.find(({ refusal }) => refusal.code === roomId);
    if (numbered) return turnAway(socket, numbered.number, refusalToText(numbered.refusal));
    const room = matchMaker.getLocalRoomById(roomId);
    if (!room?.hasReservedSeat?.(reservation))
      return turnAway(socket, CloseCode.WITH_ERROR, "seat reservation expired.");

    const connection = new Connection(
      { send: ({ type, data }) => client.send(type, data), caller },
      entrance,
      services,
    );
    const client: RoomClient = new RoomClient(reservation, socket, connection);
    try {
      await connectClientToRoom(room, client, createAuthContext({ headers: {} }), {});
      guardFrames(socket, connection);
    } catch (error) {
      if (socket.readyState !== socket.OPEN) return;
      turnAway(socket, CloseCode.WITH_ERROR, refusalToText(refusalFor(error, services)));
    }
  }

  return ({ pathname, searchParams }, caller) => {
    const roomId = pathname.split("/").at(-1);
    const reservation = searchParams.get("sessionId");
    return roomId && reservation ? (socket) => void serve(socket, roomId, reservation, caller) : undefined;
  };
}
