import type { AudienceUpdate } from "@romp/shared/protocol/audience";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { lobbyForAudience, statusOfFan } from "@romp/shared/session/audience/describe";
import type { Session } from "@romp/shared/session/session";
import { getMessageBytes, Protocol } from "colyseus";
import type { Clock } from "../clock.ts";
import { JsonClient, toJson } from "./json-client.ts";
import type { PartyClient } from "./member.ts";
import { Trickle } from "./trickle.ts";

/** The least time between rounds of sending. */
const NEWS_EVERY_MS = 500;
/** Counts and places in the queue may change all the time, so their rounds wait this long for each listener. */
const COUNTS_MS_EACH = 2.5;

/** One `lobby_update`, encoded once for each door. */
interface Edition {
  lobby: Lobby;
  /** As JSON: all of it, and all but its counts. */
  whole: string;
  news: string;
  json: string;
  bytes: Uint8Array;
}

interface Listener {
  /** What they were last sent. */
  edition?: Edition;
  place?: number | null;
  catchUp(): void;
}

/**
 * Keeps the audience up to date, apart from the players and behind them. A listener is sent the newest edition when
 * their turn comes, so a slow round skips editions and never builds a backlog.
 */
export class AudienceFeed {
  readonly #listeners = new Map<PartyClient, Listener>();
  readonly #session: Session;
  readonly #players: { lobby: Lobby };
  readonly #clock: Clock;
  readonly #trickle: Trickle;
  #edition?: Edition;
  #round = { atMs: Number.NEGATIVE_INFINITY, news: "" };

  /** `players` has the lobby as it was last sent to them, which the audience is never ahead of. */
  constructor(session: Session, players: { lobby: Lobby }, clock: Clock) {
    this.#players = players;
    this.#session = session;
    this.#clock = clock;
    this.#trickle = new Trickle(clock);
  }

  /** Sends them where things stand, at once. */
  add(client: PartyClient, greet: () => void): void {
    greet();
    const listener: Listener = { catchUp: () => this.#catchUp(client) };
    this.#listeners.set(client, listener);
    client.ref.pacePing = (ping) => this.#trickle.add(ping);
    this.#compose();
    listener.catchUp();
  }

  remove(client: PartyClient): void {
    if (this.#listeners.delete(client)) client.ref.pacePing = undefined;
  }

  tick(nowMs: number): void {
    const sinceMs = nowMs - this.#round.atMs;
    if (this.#listeners.size === 0 || sinceMs < NEWS_EVERY_MS) return;
    const { news } = this.#compose();
    if (news === this.#round.news && sinceMs < this.#listeners.size * COUNTS_MS_EACH) return;
    this.#round = { atMs: nowMs, news };
    for (const [{ userData }, { edition, place, catchUp }] of this.#listeners) {
      const fan = this.#session.audience.fans.get(userData.id);
      if (edition !== this.#edition || place !== fan?.place) this.#trickle.add(catchUp);
    }
  }

  stop(): void {
    this.#trickle.stop();
  }

  #compose(): Edition {
    const { lobby } = this.#players;
    if (this.#edition?.lobby === lobby) return this.#edition;
    const data: AudienceUpdate = { lobby: lobbyForAudience(this.#session, lobby), audience: true };
    const whole = JSON.stringify(data);
    if (this.#edition?.whole === whole) return Object.assign(this.#edition, { lobby });
    const news = JSON.stringify({ ...data.lobby, audience: 0, cup: lobby.cup && { ...lobby.cup, votes: [] } });
    const json = toJson({ type: "lobby_update", data }, this.#clock);
    // The encoder reuses its buffer.
    const bytes = Buffer.from(getMessageBytes.raw(Protocol.ROOM_DATA, "lobby_update", data));
    this.#edition = { lobby, whole, news, json, bytes };
    return this.#edition;
  }

  #catchUp(client: PartyClient): void {
    const [listener, edition] = [this.#listeners.get(client), this.#edition];
    const fan = this.#session.audience.fans.get(client.userData.id);
    if (!listener || !edition || !fan) return;
    if (listener.edition !== edition) {
      if (client instanceof JsonClient) client.line.send(edition.json);
      else client.enqueueRaw(edition.bytes);
    }
    if (listener.place !== fan.place) client.send("audience:status", statusOfFan(this.#session, fan));
    listener.edition = edition;
    listener.place = fan.place;
  }
}
