import { tell } from "@romp/shared/session/notices";
import { setRoom, signScreenOut } from "@romp/shared/session/room/membership";
import { type RoomSetup, roomSetupOf, setUpFromRoom } from "@romp/shared/session/room/room-setup";
import type { Session } from "@romp/shared/session/session";
import { type StoredRoom, setupIn } from "../storage/rooms.ts";
import { refusalFor } from "./inbox.ts";
import type { Member } from "./member.ts";
import type { Services } from "./services.ts";

/** A class arriving changes the room forty times, and is stored in a write or two. */
export const KEEP_EVERY_MS = 1000;

/** What the holder of a room's bookmark has done to it, for its party to follow. */
export type RoomNews = { kind: "changed" | "close" } | { kind: "newKey"; displayToken?: string };

/** Saves a party as a room, and keeps the two alike. */
export class RoomKeeper {
  readonly #session: Session;
  readonly #services: Services;
  #stored: RoomSetup | undefined;
  #isSaving = false;
  #isFailing = false;
  #cancelWait: (() => void) | undefined;
  /** In turn, so that an earlier setup never lands on a later one. */
  #writing: Promise<void> = Promise.resolve();

  constructor(session: Session, services: Services) {
    this.#session = session;
    this.#services = services;
  }

  /** Makes a new party this room's. If another has just taken the room, this one ends and the answer is false. */
  async open(room: StoredRoom): Promise<boolean> {
    const { id, name, door } = room;
    const { rooms, clock, doorbell } = this.#services;
    this.#stored = setupIn(room);
    setUpFromRoom(this.#session, this.#stored, clock.now());
    if (!(await rooms.claim(room, this.#session.id))) {
      this.#session.ended = true;
      return false;
    }
    setRoom(this.#session, { id, name, door });
    doorbell.ring(door);
    return true;
  }

  /** `save_room`, once the rules have allowed it. The big screen is told the key too, so no phone can hide a room from it. */
  async save(host: Member | undefined, name: string): Promise<void> {
    const session = this.#session;
    if (!host || this.#isSaving) return;
    const { id, caller } = host;
    this.#isSaving = true;
    try {
      const { room, key } = await this.#services.rooms.create(name, roomSetupOf(session), session.id, caller.address);
      const screens = session.displays.filter(({ isCreator }) => isCreator).map((display) => display.id);
      for (const to of new Set([id, ...screens])) tell(session, { id: to }, "room:saved", { roomKey: key });
      setRoom(session, room);
      this.#services.log.info({ sessionId: session.id, roomId: room.id }, "Room saved");
    } catch (error) {
      tell(session, { id }, "error", refusalFor(error, this.#services).data);
    }
    this.#isSaving = false;
  }

  keepSoon(): void {
    if (!this.#session.room || this.#session.ended) return;
    this.#cancelWait ??= this.#services.clock.after(KEEP_EVERY_MS, () => {
      this.#cancelWait = undefined;
      const setup = roomSetupOf(this.#session, this.#stored);
      if (this.#isFailing || JSON.stringify(setup) !== JSON.stringify(this.#stored)) void this.#keep(false);
    });
  }

  async follow(news: RoomNews): Promise<void> {
    const session = this.#session;
    if (news.kind === "close") session.ended = true;
    else if (news.kind !== "newKey") await this.#keep(false);
    else if (news.displayToken !== session.displayToken) signScreenOut(session);
  }

  /** A party that the server's stopping cuts short is not over, and keeps its room. */
  leave(isOver: boolean): void {
    this.#cancelWait?.();
    const door = this.#session.room?.door;
    if (door) void this.#keep(isOver).then(() => isOver && this.#services.doorbell.ring(door));
  }

  #keep(isOver: boolean): Promise<void> {
    const session = this.#session;
    const write = async (): Promise<void> => {
      if (!session.room) return;
      const setup = roomSetupOf(session, this.#stored);
      setRoom(session, (await this.#services.rooms.keep(session.room.id, session.id, setup, isOver)) ?? null);
      this.#stored = setup;
      this.#isFailing = false;
    };
    this.#writing = this.#writing.then(write).catch((err: unknown) => {
      if (!this.#isFailing)
        this.#services.log.error({ err, sessionId: session.id }, "A room's changes were not stored");
      this.#isFailing = true;
      this.keepSoon();
    });
    return this.#services.rooms.track(this.#writing);
  }
}
