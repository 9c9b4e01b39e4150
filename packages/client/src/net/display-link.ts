import type { InputState } from "@romp/shared/input/input-state";
import type { AudienceTally } from "@romp/shared/protocol/audience";
import type { Refusal } from "@romp/shared/protocol/codes";
import { CUP } from "@romp/shared/protocol/cup";
import { type KeptSettings, keepSettings } from "@romp/shared/protocol/kept-settings";
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { language } from "@romp/shared/words/language";
import { Link } from "./link.ts";
import { PlayerMemory } from "./player-memory.ts";
import type { Entry } from "./reservation.ts";
import { holdRoomKey, roomKey, takeBookmark } from "./room-key.ts";
import { tabStorage } from "./storage.ts";

export interface Place {
  sessionId: string;
  displayToken?: string;
  /** What the address asked for, which the host may have changed since. */
  playerCount?: number;
  game?: string;
}

// Per tab, so that a reload returns to its party and a second tab starts another.
const STORAGE_KEY = "romp:display";
const SETTINGS_KEY = "romp:display-settings";

const NO_TALLY: AudienceTally = { cheers: {}, votes: {}, backed: [] };

/**
 * A big screen. When its session ends it starts a fresh one with the same settings, so there is always a code to scan.
 * One that holds a saved room's key opens that room again.
 */
export class DisplayLink extends Link {
  invite: ServerMessages["session:created"] | null = null;
  /** What each seat's body is doing now. The server reports only changes, so a new scene starts from here. */
  readonly inputs = new Map<string, InputState>();
  /** The audience's last. The server reports only changes. */
  tally = NO_TALLY;
  /** The game that the address asks for. */
  askedGame: string | undefined;
  /** This browser's secret, by which it finds its island again. */
  readonly #deviceId = new PlayerMemory().get("deviceId");
  readonly #playerCount: number | undefined;
  #place: Place | null;
  #lastPlace: Place | null = null;
  #kept: KeptSettings | null = JSON.parse(tabStorage.getItem(SETTINGS_KEY) ?? "null");

  constructor({ watchId, playerCount }: { watchId?: string; playerCount?: number }) {
    super();
    this.#playerCount = playerCount;
    if (takeBookmark()) tabStorage.removeItem(STORAGE_KEY);
    this.#place = watchId ? { sessionId: watchId } : JSON.parse(tabStorage.getItem(STORAGE_KEY) ?? "null");
    this.on("session:created", (invite) => this.#remember(invite));
    this.on("room:saved", (saved) => holdRoomKey(saved.roomKey));
    this.on("audience:tally", (tally) => {
      this.tally = tally;
    });
    this.on("delay:probe", (probe) => this.send("delay:echo", probe));
    this.on("input:state", (input) => this.inputs.set(input.playerId, input));
    this.on("lobby_update", ({ lobby }) => {
      this.#keepSettings();
      // The room has been deleted from under this party.
      if (!lobby.roomName) holdRoomKey(undefined);
      for (const playerId of this.inputs.keys()) {
        if (!lobby.slots.some((slot) => slot.playerId === playerId)) this.inputs.delete(playerId);
      }
    });
    this.on("status", (status) => {
      if (status.state !== "online") this.emit("audience:tally", NO_TALLY);
      // Deferred, so that every listener hears "closed" before "connecting".
      if (status.state === "closed" && status.reason === "ended") queueMicrotask(() => this.startAfresh());
    });
  }

  /** The display that created the session has the host's controls. */
  get isCreator(): boolean {
    return this.displayToken !== undefined;
  }

  override get displayToken(): string | undefined {
    return this.#place?.displayToken;
  }

  /** The one player whose screen this is, if it is not a room's. */
  get viewerId(): string | undefined {
    return undefined;
  }

  /** The party that this screen is in or on its way to. */
  get place(): Place | null {
    return this.#place;
  }

  returnTo(place: Place): void {
    this.#place = place;
    this.connect();
  }

  startAfresh(): void {
    this.#lastPlace = this.#place;
    this.#place = null;
    this.connect();
  }

  protected entry(): Entry {
    const deviceId = this.#deviceId;
    const key = roomKey();
    if (!this.#place && key)
      return { type: "display:create_session", data: { roomKey: key, deviceId, language: language() } };
    if (!this.#place) {
      const data = { ...(this.#kept ?? { game: CUP, playerCount: this.#playerCount }), deviceId, language: language() };
      return { type: "display:create_session", data: this.#isGameNew ? { ...data, game: this.askedGame } : data };
    }
    const { sessionId, displayToken } = this.#place;
    return { type: "display:join", data: { sessionId, displayToken, deviceId, language: language() } };
  }

  protected recover({ code }: Refusal): boolean {
    if (code === "INVALID_TOKEN" && this.#place) this.#place = null;
    // The server may have come back with other games.
    else if (code === "INVALID_PAYLOAD" && this.#kept) this.#kept = null;
    else if (code === "INVALID_PAYLOAD" && this.askedGame) this.askedGame = undefined;
    else return false;
    return true;
  }

  get #isGameNew(): boolean {
    return this.askedGame !== undefined && this.askedGame !== (this.#place ?? this.#lastPlace)?.game;
  }

  #keepSettings(): void {
    if (!this.isCreator || !this.lobby) return;
    this.#kept = keepSettings(this.#kept, this.lobby);
    tabStorage.setItem(SETTINGS_KEY, JSON.stringify(this.#kept));
  }

  #remember(invite: ServerMessages["session:created"]): void {
    const playerCount = this.#playerCount;
    const countIsNew =
      this.isCreator && playerCount !== undefined && playerCount !== (this.#place ?? this.#lastPlace)?.playerCount;
    const game = this.askedGame;
    if (game && this.isCreator && this.#isGameNew) queueMicrotask(() => this.send("select_game", { game }));
    this.invite = invite;
    this.#place = { sessionId: invite.sessionId, displayToken: invite.displayToken, playerCount, game };
    if (this.isCreator) tabStorage.setItem(STORAGE_KEY, JSON.stringify(this.#place));
    this.#keepSettings();
    // The link is online only once this message has been handled.
    if (countIsNew) queueMicrotask(() => this.send("set_player_count", { playerCount }));
  }
}
