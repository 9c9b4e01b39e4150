/** Colyseus's matchmaker, which is one per process, used without its own HTTP server. */
import { format } from "node:util";
import { LocalDriver, LocalPresence, type MatchMakerDriver, matchMaker, type Presence } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import { Encoder } from "@colyseus/schema";
import type { Party } from "../party/party.ts";
import { PartyRoom, ROOM_NAME } from "../room/party-room.ts";
import type { PartyReport } from "../room/report.ts";
import type { Services } from "../room/services.ts";

/** Fits the fullest room with the longest names. A state that outgrows it is encoded twice, with a warning. */
const STATE_BYTES = 80 * 1024;

/** Where rooms are listed, and how processes reach each other. */
export interface Backplane {
  presence: Presence;
  driver: MatchMakerDriver;
}

export async function startRooms({ log, settings }: Services, backplane?: Backplane): Promise<void> {
  const at =
    (level: "debug" | "warn") =>
    (...parts: unknown[]): void =>
      log[level]({ from: "colyseus" }, format(...parts));
  // What it calls an error is mostly a client's bad frame, which anyone could fill the log with.
  setLogger({ trace: at("debug"), debug: at("debug"), info: at("debug"), warn: at("warn"), error: at("debug") });
  Encoder.BUFFER_SIZE = STATE_BYTES;
  const { presence, driver } = backplane ?? { presence: new LocalPresence(), driver: new LocalDriver() };
  matchMaker.setHealthChecksEnabled(backplane !== undefined);
  await matchMaker.setup(presence, driver, backplane && settings.PUBLIC_ADDRESS);
  matchMaker.defineRoomType(ROOM_NAME, PartyRoom);
  await matchMaker.accept();
}

export async function openRoom(party: Party, services: Services): Promise<void> {
  const { roomId } = await matchMaker.handleCreateRoom(ROOM_NAME, { party, services });
  const room = matchMaker.getLocalRoomById(roomId);
  party.onEnd(() => void room?.disconnect());
}

/** From every process. A room that does not answer is left out. */
export async function reportOnRooms(): Promise<PartyReport[]> {
  const rooms = await matchMaker.query({});
  const asked = rooms.map(({ roomId }) => matchMaker.remoteRoomCall<PartyRoom, "report">(roomId, "report", []));
  return (await Promise.allSettled(asked)).flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
}

export async function stopRooms(): Promise<void> {
  await matchMaker.gracefullyShutdown();
}
