/** What a party needs of a door, whichever door it is. */
import type { InputState } from "@romp/shared/input/input-state";
import type { CloseCode } from "@romp/shared/protocol/codes";
import type { Lobby } from "@romp/shared/protocol/lobby";
import type { GameFrame, ServerMessage } from "@romp/shared/protocol/server-messages";
import type { Arrival } from "@romp/shared/session/session";

export interface Viewer {
  id: string;
  role: Arrival["role"];
}

/** One socket. */
export interface Wire {
  send(message: ServerMessage): void;
  close(code: CloseCode, reason: string): void;
  /** Starts sending the session's state, and calls `greet` at the right moment. Returns a function that stops it. */
  follow(viewer: Viewer, greet: () => void): () => void;
}

/** Someone connected to a party, let in or still waiting to be. */
export interface Member extends Viewer {
  wire: Wire;
  /** Where their page was opened. */
  origin: string;
  /** Null until they are let in. */
  unfollow: (() => void) | null;
}

/** A door's way of sending state. It is encoded once for all who follow through that door. */
export interface Feed {
  lobby(lobby: Lobby): void;
  input(playerId: string, input: InputState): void;
  frame(frame: GameFrame): void;
  /** Sends whatever is still held. */
  flush(): void;
}
