import type { InputState } from "@romp/shared/input/input-state";
import type { Lobby } from "@romp/shared/protocol/lobby";
import type { GameFrame, ServerMessage } from "@romp/shared/protocol/server-messages";
import type { WebSocket } from "ws";
import type { Clock } from "../clock.ts";
import { sendOrDrop } from "../network/sockets.ts";
import type { Feed, Viewer } from "../party/member.ts";
import type { Party } from "../party/party.ts";

export function toJson({ type, data }: ServerMessage, clock: Clock): string {
  return JSON.stringify({ type, data, t: Math.round(clock.now()) });
}

/** A party's state as messages, for those who came through /ws. */
export class JsonFeed implements Feed {
  readonly #displays = new Set<WebSocket>();
  readonly #everyone = new Set<WebSocket>();
  readonly #party: Party;
  readonly #clock: Clock;

  static of(party: Party, clock: Clock): JsonFeed {
    return party.feeds.find((feed) => feed instanceof JsonFeed) ?? new JsonFeed(party, clock);
  }

  private constructor(party: Party, clock: Clock) {
    this.#party = party;
    this.#clock = clock;
    party.feeds.push(this);
  }

  follow(socket: WebSocket, { role }: Viewer): () => void {
    const { lobby, frame } = this.#party;
    this.#everyone.add(socket);
    if (role === "display") this.#displays.add(socket);
    this.#send([socket], { type: "lobby_update", data: { lobby } });
    if (frame && this.#frameViewers.has(socket)) this.#send([socket], { type: "game:state", data: frame });
    return () => {
      this.#everyone.delete(socket);
      this.#displays.delete(socket);
    };
  }

  lobby(lobby: Lobby): void {
    this.#send(this.#everyone, { type: "lobby_update", data: { lobby } });
  }

  input(playerId: string, input: InputState): void {
    if (this.#displays.size === 0) return;
    const data = { playerId, ...input, serverT: Math.round(this.#clock.now()) };
    this.#send(this.#displays, { type: "input:state", data });
  }

  frame(frame: GameFrame): void {
    this.#send(this.#frameViewers, { type: "game:state", data: frame });
  }

  flush(): void {}

  get #frameViewers(): Set<WebSocket> {
    return this.#party.session.game.sync.toPhones ? this.#everyone : this.#displays;
  }

  #send(sockets: Iterable<WebSocket>, message: ServerMessage): void {
    let json: string | undefined;
    for (const socket of sockets) {
      json ??= toJson(message, this.#clock);
      sendOrDrop(socket, json);
    }
  }
}
