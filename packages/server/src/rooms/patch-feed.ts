import type { InputState } from "@romp/shared/input/input-state";
import type { Lobby } from "@romp/shared/protocol/lobby";
import type { GameFrame } from "@romp/shared/protocol/server-messages";
import type { Session } from "@romp/shared/session/session";
import { OwnState, type PartyState } from "@romp/shared/sync/party-state";
import { clearFrame, frameWriter, writeInput, writeLobby } from "@romp/shared/sync/write";
import type { Feed, Viewer } from "../party/member.ts";
import type { RoomClient } from "./room-client.ts";

/** A party's state as schema patches. Views keep each client to what it shows. */
export class PatchFeed implements Feed {
  readonly flush: () => void;
  readonly #state: PartyState;
  readonly #session: Session;
  readonly #displays = new Set<RoomClient>();
  readonly #phones = new Map<string, RoomClient>();
  /** Null between games. */
  #writeFrame: ((frame: GameFrame) => void) | null = null;

  constructor(state: PartyState, session: Session, flush: () => void) {
    this.#state = state;
    this.#session = session;
    this.flush = flush;
  }

  follow(client: RoomClient, { id, role }: Viewer): () => void {
    client.maySeeState = true;
    if (role === "phone") this.#phones.set(id, client);
    else {
      this.#displays.add(client);
      client.show(this.#state.display);
    }
    return () => {
      client.hideAll();
      this.#displays.delete(client);
      this.#phones.delete(id);
      if (this.#state.own.has(id)) this.#state.own.delete(id);
      this.flush();
    };
  }

  lobby(lobby: Lobby): void {
    const { display, frame, own } = this.#state;
    writeLobby(this.#state.lobby, lobby);
    for (const id of [...display.inputs.keys()]) {
      if (!lobby.slots.some(({ playerId }) => playerId === id)) display.inputs.delete(id);
    }
    if (lobby.phase === "playing") return;
    this.#writeFrame = null;
    clearFrame(frame);
    clearFrame(display.frame);
    for (const id of [...own.keys()]) own.delete(id);
  }

  input(playerId: string, input: InputState): void {
    writeInput(this.#state.display, playerId, input);
  }

  frame(frame: GameFrame): void {
    this.#writeFrame ??= this.#addColumns();
    this.#writeFrame(frame);
    const { ownFields } = this.#session.game.sync;
    if (!ownFields) return;
    for (const row of frame.players) {
      const own = this.#ownState(row.playerId);
      for (const name of ownFields) own?.fields.set(name, Number(row[name]));
    }
  }

  #addColumns(): (frame: GameFrame) => void {
    const { columns, toPhones } = this.#session.game.sync;
    if (toPhones) return frameWriter(this.#state.frame, columns);
    const { frame } = this.#state.display;
    const write = frameWriter(frame, columns);
    // A list of plain values that is attached later does not inherit its parent's visibility.
    for (const client of this.#displays) for (const column of frame.columns.values()) client.show(column);
    return write;
  }

  /** A view costs an encoding of its own for each patch, so a phone has one only in a game that needs it. */
  #ownState(playerId: string): InstanceType<typeof OwnState> | undefined {
    const client = this.#phones.get(playerId);
    if (!client || this.#state.own.has(playerId)) return this.#state.own.get(playerId);
    const own = new OwnState();
    this.#state.own.set(playerId, own);
    client.show(own);
    return own;
  }
}
