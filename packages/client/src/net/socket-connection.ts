import { refusalFromText } from "@romp/shared/protocol/codes";
import type { PartyState } from "@romp/shared/sync/party-state";
import { patchReader } from "@romp/shared/sync/read";
import { Client, type Room, type SeatReservation } from "colyseus.js";
import { SERVER_URL } from "./server-address.ts";

/** What a connection reports, however it travels. It says nothing once its signal has aborted. */
export interface ConnectionListener {
  opened(send: (type: string, data?: unknown) => void): void;
  heard(type: string, data: unknown): void;
  closed(code: number): void;
}

const HANDSHAKE_WITHIN_MS = 3000;

/** Codes from 1000 to 3999 are WebSocket's own. Any other was chosen by the server, which was therefore reached. */
const isServersCode = (code = 1006): boolean => code < 1000 || code >= 4000;

/** A browser opens one socket to a host at a time, so one whose handshake has stalled has to be closed. */
class ClosableClient extends Client {
  #room: Room | undefined;

  protected override createRoom<State>(name: string): Room<unknown, State> {
    const room = super.createRoom<State>(name);
    // The SDK's own reconnection does not survive a reload, and replays what was pressed offline.
    room.reconnection.enabled = false;
    this.#room = room;
    return room;
  }

  close(): void {
    this.#room?.removeAllListeners();
    this.#room?.onMessage("*", () => {});
    this.#room?.connection.close();
  }
}

/** Takes up a reservation through colyseus.js. False if no WebSocket gets through. */
export function connectBySocket(
  reservation: SeatReservation,
  listener: ConnectionListener,
  signal: AbortSignal,
): Promise<boolean> {
  const client = new ClosableClient(SERVER_URL);
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      clearTimeout(timer);
      client.close();
      resolve(false);
    };
    const timer = setTimeout(giveUp, HANDSHAKE_WITHIN_MS);
    signal.addEventListener("abort", giveUp);
    client.consumeSeatReservation<PartyState>(reservation).then(
      (room) => {
        clearTimeout(timer);
        room.onStateChange(patchReader(listener.heard));
        room.onMessage("*", (type, data) => listener.heard(String(type), data));
        room.onLeave((code) => listener.closed(code));
        listener.opened((type, data) => room.connection.isOpen && room.send(type, data));
        resolve(true);
      },
      (error: Error & { code?: number }) => {
        const refusal = refusalFromText(error.message);
        if (refusal || isServersCode(error.code)) reject(refusal ?? error);
        giveUp();
      },
    );
  });
}
