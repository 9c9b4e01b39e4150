import { createHash } from "node:crypto";
import { GAMES, gameById } from "@romp/shared/games/registry";
import type { EntryMessage } from "@romp/shared/protocol/client-messages";
import { Refusal } from "@romp/shared/protocol/codes";
import type { Arrival } from "@romp/shared/session/session";
import type { Services } from "../room/services.ts";
import type { Parties } from "./parties.ts";
import type { Party } from "./party.ts";
import { BucketsByAddress } from "./token-bucket.ts";

/** Room for a houseful of typing mistakes. A sweep of four digits would take more than a day. */
export const WRONG_CODE_BURST = 50;
export const WRONG_CODE_EVERY_S = 10;
const ENTRIES_PER_SECOND = 500;

/** Where an entry message leads: to a party here, or to the process at `address`. */
export type Destination = { sessionId: string; arrival: Arrival } & ({ party: Party } | { address: string });

type Creation = Extract<EntryMessage, { type: "display:create_session" }>;

const notFound = (): Refusal => new Refusal("SESSION_NOT_FOUND", "There is no such party. Check the code.");

/** Turns what someone says at either door into a session, and who they are in it. */
export class Entrance {
  readonly #wrongCodes = new BucketsByAddress(WRONG_CODE_BURST, 1 / WRONG_CODE_EVERY_S);
  readonly #entries = new BucketsByAddress(ENTRIES_PER_SECOND, ENTRIES_PER_SECOND);
  readonly #parties: Parties;
  readonly #services: Services;

  constructor(parties: Parties, services: Services) {
    this.#parties = parties;
    this.#services = services;
  }

  /** A throttled caller is refused right codes too: otherwise the refusals would tell which are wrong. */
  async idOfCode(code: string, address: string): Promise<string> {
    const nowMs = this.#services.clock.now();
    const bucket = this.#wrongCodes.of(address, nowMs);
    if (!bucket.take(nowMs)) {
      throw new Refusal(
        "RATE_LIMITED",
        `Too many wrong codes. Wait ${WRONG_CODE_EVERY_S} seconds, or scan the QR code.`,
      );
    }
    const sessionId = await this.#services.directory.idOf(code);
    if (!sessionId) throw notFound();
    bucket.giveBack();
    return sessionId;
  }

  /** A code may stand where an id is expected, as in `joinById("1234")`. */
  async sessionIdIn({ data }: Exclude<EntryMessage, Creation>, address: string): Promise<string> {
    const { sessionId } = data;
    if (sessionId && !/^\d+$/.test(sessionId)) return sessionId;
    return this.idOfCode(sessionId ?? ("sessionCode" in data ? data.sessionCode : undefined) ?? "", address);
  }

  async resolve(message: EntryMessage, address: string): Promise<Destination> {
    const nowMs = this.#services.clock.now();
    if (!this.#entries.of(address, nowMs).take(nowMs)) throw new Refusal("RATE_LIMITED", "Too many joins at once.");
    if (message.type === "display:create_session") return this.#create(message, address);
    const place = await this.#locate(await this.sessionIdIn(message, address));
    if (!place) throw notFound();
    if (message.type === "display:join")
      return { ...place, arrival: { role: "display", token: message.data.displayToken } };
    const { name, token, deviceId, accountToken } = message.data;
    const accountId = accountToken === undefined ? undefined : await this.#services.accounts.accountIdOf(accountToken);
    // The id is a device's secret, and the key is stored with its character.
    const deviceKey = deviceId && createHash("sha256").update(deviceId).digest("base64url");
    return { ...place, arrival: { role: "phone", name, token, deviceKey, accountId } };
  }

  async #create({ data }: Creation, address: string): Promise<Destination> {
    const game = gameById(data.game ?? (data.worldId && GAMES.find(({ save }) => save)?.id));
    if (data.playerCount && data.playerCount > game.maxPlayers) {
      throw new Refusal("INVALID_PAYLOAD", `That game takes at most ${game.maxPlayers} players.`);
    }
    const made = await this.#parties.create({ ...data, game }, address);
    if ("session" in made) {
      return {
        party: made,
        sessionId: made.session.id,
        arrival: { role: "display", token: made.session.displayToken },
      };
    }
    const place = await this.#locate(made.openIn);
    if (!place) throw new Refusal("INTERNAL", "That world is still closing. Try again in a few seconds.");
    return { ...place, arrival: { role: "display", accountId: made.accountId } };
  }

  async #locate(sessionId: string): Promise<({ sessionId: string } & ({ party: Party } | { address: string })) | null> {
    const party = await this.#parties.find(sessionId);
    if (party) return { sessionId, party };
    const address = await this.#services.directory.addressOf(sessionId);
    return address ? { sessionId, address } : null;
  }
}
