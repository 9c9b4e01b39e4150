import { StateView } from "@colyseus/schema";
import type { InputState } from "@romp/shared/input/input-state";
import { postureData } from "@romp/shared/input/moves";
import type { Lobby } from "@romp/shared/protocol/lobby";
import type { GameFrame, ServerMessage } from "@romp/shared/protocol/server-messages";
import { describeLobby } from "@romp/shared/session/describe";
import type { Session } from "@romp/shared/session/session";
import { OwnState, type PartyState } from "@romp/shared/sync/party-state";
import { clearGame, frameWriter, writeInput, writeLobby } from "@romp/shared/sync/write";
import { ClientState, Protocol, SchemaSerializer } from "colyseus";
import type { Clock } from "../clock.ts";
import { JsonClient, toJson } from "./json-client.ts";
import type { PartyClient } from "./member.ts";

const EMPTY_PATCH = Uint8Array.of(Protocol.ROOM_STATE_PATCH);

const isDisplay = ({ userData }: PartyClient): boolean => userData.role === "display";

/**
 * The room's serializer. It sends each member what their screen shows: as schema patches, or as messages at /ws.
 * Colyseus's own would also send the state to someone still waiting for the host.
 */
export class StateSync extends SchemaSerializer<PartyState> {
  /** The last ones sent. */
  lobby: Lobby;
  frame: GameFrame | null = null;
  readonly #state: PartyState;
  readonly #session: Session;
  readonly #clock: Clock;
  readonly #patch: () => void;
  /** Those who have had the whole state, and so can follow patches. */
  #patched: PartyClient[] = [];
  #patchedDisplays: PartyClient[] = [];
  #isLobbyUnsent = false;
  #json: (PartyClient & JsonClient)[] = [];
  /** Null between games. */
  #writeFrame: ((frame: GameFrame) => void) | null = null;

  constructor(state: PartyState, session: Session, clock: Clock, patch: () => void) {
    super();
    this.#state = state;
    this.#session = session;
    this.#clock = clock;
    this.#patch = patch;
    this.lobby = describeLobby(session);
    writeLobby(state.lobby, this.lobby);
  }

  /** Starts sending to someone who has been let in. /ws has its greeting first, and colyseus.js its state first. */
  add(client: PartyClient, greet: () => void): void {
    // One who is still shaking hands is sent the state by Colyseus, when that is done.
    const hasWaited = client.state === ClientState.JOINED && !this.#patched.includes(client);
    if (hasWaited && !(client instanceof JsonClient)) client.raw(this.getFullState(client));
    greet();
    if (!(client instanceof JsonClient) || this.#json.includes(client)) return;
    this.#json.push(client);
    client.send("lobby_update", { lobby: this.lobby });
    if (this.frame && this.#seesFrames(client)) client.send("game:state", this.frame);
  }

  remove(client: PartyClient): void {
    const { own } = this.#state;
    this.#patched = this.#patched.filter((other) => other !== client);
    this.#patchedDisplays = this.#patched.filter(isDisplay);
    this.#json = this.#json.filter((other) => other !== client);
    client.view?.dispose();
    client.view = undefined;
    if (own.has(client.userData.id)) own.delete(client.userData.id);
  }

  /** Only here does a client begin to have a view. One given sooner misses whatever is patched in between. */
  override getFullState(client?: PartyClient): Uint8Array {
    if (!client) return super.getFullState();
    if (!client.userData.isLetIn || client instanceof JsonClient) return EMPTY_PATCH;
    this.#patch();
    this.#patched.push(client);
    this.#patchedDisplays = this.#patched.filter(isDisplay);
    if (isDisplay(client)) this.#showDisplayState(client);
    const whole = super.getFullState(client);
    // They are all in the whole state. Sent again as a patch, they would replace the lists that it made.
    client.view?.changes.clear();
    return whole;
  }

  override applyPatches(): boolean {
    const { toPhones, ownFields } = this.#session.game.sync;
    const isForPhones = this.#isLobbyUnsent || toPhones || ownFields;
    this.#isLobbyUnsent = false;
    return super.applyPatches(isForPhones ? this.#patched : this.#patchedDisplays);
  }

  edge(playerId: string, input: InputState): void {
    writeInput(this.#state.display, playerId, input);
    this.#sendInputAsJson(playerId, input);
  }

  tick(frame: GameFrame | undefined): void {
    const { seats, phase } = this.#session;
    for (const { playerId, input } of seats) this.#sendInputAsJson(playerId, input.state);
    // In a game, a change of pace waits for the next frame and shares its packet.
    if (!frame && phase === "playing") return;
    for (const { playerId, input } of seats) writeInput(this.#state.display, playerId, input.state);
    if (frame) this.#sendFrame(frame);
    // Before the lobby, whose change of phase would clear a game's last frame.
    this.#patch();
  }

  /** Sends the edges so far, and the lobby if it has changed. */
  publish(): void {
    const lobby = this.#session.changed ? describeLobby(this.#session) : this.lobby;
    this.#session.changed = false;
    if (lobby !== this.lobby && JSON.stringify(lobby) !== JSON.stringify(this.lobby)) this.#sendLobby(lobby);
    this.#patch();
  }

  #sendLobby(lobby: Lobby): void {
    const { inputs } = this.#state.display;
    this.lobby = lobby;
    this.#isLobbyUnsent = true;
    this.#sendJson(this.#json, { type: "lobby_update", data: { lobby } });
    writeLobby(this.#state.lobby, lobby);
    for (const id of [...inputs.keys()]) if (!lobby.slots.some(({ playerId }) => playerId === id)) inputs.delete(id);
    if (lobby.phase === "playing") return;
    this.frame = null;
    this.#writeFrame = null;
    clearGame(this.#state);
  }

  #sendFrame(frame: GameFrame): void {
    const { columns, toPhones, ownFields } = this.#session.game.sync;
    this.frame = frame;
    this.#sendJson(
      this.#json.filter((client) => this.#seesFrames(client)),
      { type: "game:state", data: frame },
    );
    if (!this.#writeFrame) {
      this.#writeFrame = frameWriter(toPhones ? this.#state.frame : this.#state.display.frame, columns);
      for (const client of this.#patchedDisplays) this.#showColumns(client);
    }
    this.#writeFrame(frame);
    if (!ownFields) return;
    for (const row of frame.players) {
      const own = this.#state.own.get(row.playerId) ?? this.#addOwnState(row.playerId);
      for (const name of ownFields) own?.fields.set(name, Number(row[name]));
    }
  }

  #seesFrames(client: PartyClient): boolean {
    return isDisplay(client) || Boolean(this.#session.game.sync.toPhones);
  }

  #showDisplayState(client: PartyClient): void {
    client.view = new StateView();
    client.view.add(this.#state.display);
    this.#showColumns(client);
  }

  /** A list of plain values that is attached later does not inherit its parent's visibility. */
  #showColumns({ view }: PartyClient): void {
    for (const column of this.#state.display.frame.columns.values()) view?.add(column);
  }

  /** A view costs an encoding of its own for each patch, so a phone has one only in a game that needs it. */
  #addOwnState(playerId: string): InstanceType<typeof OwnState> | undefined {
    const client = this.#patched.find(({ userData }) => userData.id === playerId);
    if (!client) return undefined;
    const own = new OwnState();
    this.#state.own.set(playerId, own);
    client.view ??= new StateView();
    client.view.add(own);
    return own;
  }

  #sendInputAsJson(playerId: string, input: InputState): void {
    if (!this.#json.some(isDisplay)) return;
    const { running, intensity, lane, plank } = input;
    const data = {
      playerId,
      running,
      intensity,
      lane,
      plank,
      ...postureData(input),
      serverT: Math.round(this.#clock.now()),
    };
    this.#sendJson(this.#json.filter(isDisplay), { type: "input:state", data });
  }

  #sendJson(clients: JsonClient[], message: ServerMessage): void {
    if (clients.length === 0) return;
    const json = toJson(message, this.#clock);
    for (const { line } of clients) line.send(json);
  }
}
