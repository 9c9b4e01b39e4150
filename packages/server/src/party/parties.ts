import { randomInt } from "node:crypto";
import type { Game } from "@romp/shared/games/game";
import { CLOSE, Refusal } from "@romp/shared/protocol/codes";
import { type Mint, newSession, type SessionRules } from "@romp/shared/session/session";
import { customAlphabet, nanoid } from "nanoid";
import { claimCode } from "../network/directory.ts";
import { type OpenedWorld, openWorld } from "../room/hosted-world.ts";
import type { Services } from "../room/services.ts";
import { Ticker } from "../room/ticker.ts";
import type { Settings } from "../settings.ts";
import { Party } from "./party.ts";

/** Player ids are short because every event carries one. They are no secret, and need be unique only in a session. */
const MINT: Mint = { id: customAlphabet("abcdefghijklmnopqrstuvwxyz0123456789", 8), token: () => nanoid() };

export interface PartyRequest {
  game: Game;
  playerCount?: number | null;
  worldId?: string;
  accountToken?: string;
}

function rulesFrom(settings: Settings): SessionRules {
  return {
    tickMs: 1000 / settings.TICK_HZ,
    runningTimeoutMs: settings.RUNNING_TIMEOUT_MS,
    plankTimeoutMs: settings.PLANK_TIMEOUT_MS,
    laneTimeoutWarnMs: settings.LANE_TIMEOUT_WARN_MS,
    idleWarningMs: settings.IDLE_WARNING_MS,
    idleTimeoutMs: settings.IDLE_TIMEOUT_MS,
    lobbyHoldMs: settings.LOBBY_HOLD_MS,
    gameHoldMs: settings.GAME_HOLD_MS,
  };
}

/** The parties in this process, from creation to disposal. */
export class Parties {
  readonly #parties = new Map<string, { party: Party; opened: Promise<unknown> }>();
  /** The creator's address, by session id. It includes sessions still being made, so that a burst cannot pass a cap. */
  readonly #creators = new Map<string, string>();
  readonly #services: Services;
  readonly #rules: SessionRules;
  readonly #ticker: Ticker;
  readonly #openRoom: (party: Party) => Promise<unknown>;
  #stopping = false;

  constructor(services: Services, openRoom: (party: Party) => Promise<unknown>) {
    this.#services = services;
    this.#rules = rulesFrom(services.settings);
    this.#ticker = new Ticker(services.clock, this.#rules.tickMs, services.metrics);
    this.#openRoom = openRoom;
  }

  get all(): Party[] {
    return Array.from(this.#parties.values(), ({ party }) => party);
  }

  async find(sessionId: string): Promise<Party | undefined> {
    await this.#parties.get(sessionId)?.opened;
    return this.#parties.get(sessionId)?.party;
  }

  async create(request: PartyRequest, address: string): Promise<Party | { openIn: string; accountId: string }> {
    const { directory, settings } = this.#services;
    const id = nanoid();
    this.#creators.set(id, address);
    let code: string | undefined;
    const forget = (): void => {
      this.#creators.delete(id);
      this.#parties.delete(id);
      if (code) directory.release(code);
    };
    try {
      this.#refuseIfFull(address);
      code = await claimCode(directory, id, settings.SESSION_CODE_LENGTH);
      const opened = request.game.save ? await openWorld(this.#services, request.game, request, id) : null;
      if (opened && "openIn" in opened) return opened;
      const party = this.#start(id, code, request, opened);
      await this.#open(party, forget);
      return party;
    } finally {
      if (this.#creators.has(id) && !this.#parties.has(id)) forget();
    }
  }

  endAll(): void {
    this.#stopping = true;
    for (const party of this.all) party.end(CLOSE.serverStopping, "Server stopping");
  }

  #refuseIfFull(address: string): void {
    const { MAX_SESSIONS, MAX_SESSIONS_PER_IP } = this.#services.settings;
    if (this.#creators.size > MAX_SESSIONS) {
      throw new Refusal("SERVER_FULL", `This server is at its limit of ${MAX_SESSIONS} parties.`);
    }
    if ([...this.#creators.values()].filter((creator) => creator === address).length > MAX_SESSIONS_PER_IP) {
      throw new Refusal("SERVER_FULL", `Your network is at its limit of ${MAX_SESSIONS_PER_IP} parties.`);
    }
  }

  #start(id: string, code: string, { game, playerCount = null }: PartyRequest, opened: OpenedWorld | null): Party {
    const setup = { id, game, playerCount, world: opened?.world ?? null, seed: randomInt(2 ** 32) };
    const session = newSession({ ...setup, rules: this.#rules, mint: MINT }, this.#services.clock.now());
    const party = new Party(session, code, this.#services);
    party.world.replaceWith(opened);
    party.log.info({ game: game.id }, "Session created");
    const stopTicking = this.#ticker.add((nowMs) => {
      try {
        party.tick(nowMs);
      } catch (err) {
        party.log.error({ err }, "The session's tick threw");
        party.end(CLOSE.sessionEnded, "Internal error");
      }
    });
    party.onEnd(stopTicking);
    return party;
  }

  async #open(party: Party, forget: () => void): Promise<void> {
    const opened = this.#openRoom(party).catch((error: unknown) => {
      party.end(CLOSE.sessionEnded, "Its room did not open");
      throw error;
    });
    this.#parties.set(party.session.id, { party, opened });
    party.onEnd(forget);
    await opened;
    if (this.#stopping) party.end(CLOSE.serverStopping, "Server stopping");
  }
}
