import type { ClientMessages, ProfileMessage } from "@romp/shared/protocol/client-messages";
import { Refusal } from "@romp/shared/protocol/codes";
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { personOf } from "@romp/shared/session/group/people";
import { markActive } from "@romp/shared/session/idle";
import { tell } from "@romp/shared/session/notices";
import { dropProfile, holderOf, logbookOf, setLogbook, startProfile } from "@romp/shared/session/progress/logbooks";
import { hasControls, seatOf } from "@romp/shared/session/roster";
import type { Seat, Session } from "@romp/shared/session/session";
import type { Owner } from "../storage/profiles.ts";
import { hashRoomKey } from "../storage/rooms.ts";
import type { Member } from "./member.ts";
import type { Services } from "./services.ts";

type Act = (rule: (session: Session, nowMs: number) => void) => void;
type Choice = ProfileMessage & { type: "profile:create" | "profile:use" };

/** Lends profiles to a party's people, and answers what is asked about them. */
export class PartyProfiles {
  readonly #session: Session;
  readonly #services: Services;
  readonly #act: Act;
  #roomsLending: Promise<void> | undefined;

  constructor(session: Session, services: Services, act: Act) {
    this.#session = session;
    this.#services = services;
    this.#act = act;
  }

  /** A room's people have their profiles again, and a phone plays as whoever it last did. Nobody waits for this. */
  welcome(memberId: string): void {
    const { room, logbooks } = this.#session;
    const seat = seatOf(this.#session, memberId);
    const warn = (err: unknown): void => this.#services.log.warn({ err }, "Profiles could not be read");
    if (room) {
      this.#roomsLending ??= this.#lendRooms(room.id).catch((err) => {
        warn(err);
        this.#roomsLending = undefined;
      });
    }
    if (seat?.deviceKey && !logbooks.get(memberId)?.profile) this.#lendDevices(memberId, seat.deviceKey).catch(warn);
  }

  async receive({ id, caller }: Member, message: ProfileMessage): Promise<void> {
    const session = this.#session;
    const { profiles, clock } = this.#services;
    const { type, data } = message;
    const roomKey = "roomKey" in data ? data.roomKey : undefined;
    const seat = seatOf(session, id);
    const phone = roomKey === undefined ? seat : undefined;
    const isChoice = type === "profile:create" || type === "profile:use";
    if (isChoice && !seat) throw Refusal.of("NOT_IN_SESSION", "notSeated");
    if (!phone && !hasControls(session, id)) throw Refusal.of("NOT_HOST", "notHost");
    if (seat) markActive(session, seat, clock.now());
    await profiles.allow(`${session.id} ${id}`);
    const owner = phone ? { device_key: deviceOf(phone) } : await this.#roomWith(roomKey);

    if (type === "profile:read") {
      const profile = await profiles.read(owner, data.profileId);
      return this.#act(() => tell(session, { id }, "profile", { profile }));
    }
    if (type === "profile:delete") {
      await profiles.delete(owner, data.profileId);
      dropProfile(session, data.profileId);
    } else if (type === "profile:create_in_room") await this.#createInRoom(owner, data, caller.address);
    else if (isChoice && phone) await this.#choose(phone, message as Choice, caller.address);
    const reply = await this.#listFor(owner, phone);
    this.#act(() => tell(session, { id }, "profiles", reply));
  }

  /** Neither being the host nor having a person's turn will do, since any pupil may come to be either. */
  async #roomWith(roomKey: string | undefined): Promise<Owner> {
    const room = roomKey && (await this.#services.rooms.find("key_hash", hashRoomKey(roomKey)));
    if (!room || room.id !== this.#session.room?.id) throw Refusal.of("WRONG_PHASE", "profileNeedsBookmark");
    await this.#services.profiles.followNames(room.id, this.#session.people);
    return { room_id: room.id };
  }

  async #listFor(owner: Owner, phone: Seat | undefined): Promise<ServerMessages["profiles"]> {
    const profiles = await this.#services.profiles.list(owner);
    const used = phone && logbookOf(this.#session, phone)?.profile;
    if (!used || profiles.some(({ id }) => id === used.id)) return { profiles, inUse: used?.id ?? null };
    return { profiles, inUse: null, keptBy: used.isRooms ? "room" : "device" };
  }

  async #createInRoom(owner: Owner, asked: ClientMessages["profile:create_in_room"], address: string): Promise<void> {
    const { personId, timeZone } = asked;
    const name = this.#session.people.find(({ id }) => id === personId)?.name;
    if (!name) throw Refusal.of("NOT_FOUND", "noSuchPerson");
    const id = await this.#services.profiles.create(owner, { name, timeZone, personId }, address);
    this.#act((session) => startProfile(session, personId, { id, name, isRooms: true }));
  }

  async #choose(seat: Seat, { type, data }: Choice, address: string): Promise<void> {
    const session = this.#session;
    const { profiles } = this.#services;
    if (logbookOf(session, seat)?.profile?.isRooms)
      throw Refusal.of("FORBIDDEN", "profileIsRooms", { name: seat.name });
    const owner = { device_key: deviceOf(seat) };
    // Taken now, since the turn may pass while storage answers.
    const [holder, person] = [holderOf(seat), personOf(session, seat)];
    const id = type === "profile:create" ? await profiles.create(owner, data, address) : data.profileId;
    if (id === null) setLogbook(session, holder, null);
    else if (type === "profile:use") await this.#lend(holder, owner, id, data.timeZone);
    else this.#act(() => startProfile(session, holder, { id, name: data.name, isRooms: false }));
    // Someone who has a phone for a turn does not change whom it plays as tomorrow.
    if (!person || person.hasOwnDevice) await profiles.markInUse(owner.device_key, id);
  }

  async #lend(holder: string, owner: Owner, id: string, timeZone?: string): Promise<void> {
    const { name, bests } = await this.#services.profiles.open(owner, id, timeZone);
    setLogbook(this.#session, holder, { id, name, isRooms: "room_id" in owner }, bests);
  }

  async #lendDevices(playerId: string, device_key: string): Promise<void> {
    const id = await this.#services.profiles.inUseOn(device_key);
    const { people, logbooks } = this.#session;
    const isAPersons = people.some((person) => logbooks.get(person.id)?.profile?.id === id);
    if (id && !isAPersons) await this.#lend(playerId, { device_key }, id);
  }

  async #lendRooms(room_id: string): Promise<void> {
    for (const { id, personId } of await this.#services.profiles.list({ room_id })) {
      if (personId) await this.#lend(personId, { room_id }, id);
    }
  }
}

/** That of the device which took the seat. It stays so when the seat moves to the camera's origin. */
function deviceOf({ deviceKey }: Seat): string {
  if (!deviceKey) throw Refusal.of("WRONG_PHASE", "profileNeedsDevice");
  return deviceKey;
}
