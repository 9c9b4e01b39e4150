import type { InputState } from "@romp/shared/input/input-state";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { isRompsOwn } from "@romp/shared/protocol/own-messages";
import type { GameFrame, ServerMessages } from "@romp/shared/protocol/server-messages";
import type { Link } from "../net/link.ts";

const HEARD = ["game:state", "game:event", "game:view", "input:state", "input:event", "lobby_update"] as const;

export interface GameLinkEvents extends Pick<ServerMessages, (typeof HEARD)[number]> {
  /** The server refused something that this screen sent. */
  error: Pick<ServerMessages["error"], "code" | "message">;
}

/** All that a game may know of the party. A recording can stand in for it. */
export interface GameLink {
  /** Whose seat this is. Null on a big screen. */
  readonly playerId: string | null;
  /** Set when the screen is one far-away player's own, which may then show the game from their side. */
  readonly viewerId?: string;
  readonly lobby: Lobby | null;
  /** The last `game:state`. */
  readonly frame: GameFrame | null;
  /** The last `game:view`. */
  readonly view: GameLinkEvents["game:view"] | null;
  /** What each player's body is doing now. Only a big screen is told. */
  readonly inputs: ReadonlyMap<string, InputState>;
  /** Listens until `signal` aborts, or for good. */
  on<Type extends keyof GameLinkEvents>(
    type: Type,
    listener: (data: GameLinkEvents[Type]) => void,
    signal?: AbortSignal,
  ): void;
  /** Sends one of the game's `commands`. It is dropped while offline. */
  send(command: string, data?: unknown): void;
}

type PageLink = Pick<Link, "lobby" | "frame" | "view" | "on" | "send"> &
  Partial<Pick<GameLink, "playerId" | "viewerId" | "inputs">>;

const NO_INPUTS: GameLink["inputs"] = new Map();

/** The page's link holds the seat's token and the host's controls, so it stays inside this closure. */
export function gameLinkOf(link: PageLink): GameLink {
  return {
    get playerId() {
      return link.playerId ?? null;
    },
    get lobby() {
      return link.lobby;
    },
    get frame() {
      return link.frame;
    },
    get view() {
      return link.view;
    },
    viewerId: link.viewerId,
    inputs: link.inputs ?? NO_INPUTS,
    on(type, listener, signal) {
      const hear = listener as (data: unknown) => void;
      if (type === "error") link.on("error", ({ code, message }) => hear({ code, message }), signal);
      else if (HEARD.some((heard) => heard === type)) link.on(type, hear, signal);
    },
    send(command, data) {
      if (isRompsOwn(command)) throw new Error(`A game sends only its own commands, and "${command}" is Romp's.`);
      link.send(command as never, data as never);
    },
  };
}
