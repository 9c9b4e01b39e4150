import type { GameEvent, PlayerRow, Ranking } from "../games/game.ts";
import type { HeroId } from "../heroes.ts";
import type { InputState, OneShot } from "../input/input-state.ts";
import type { Posture } from "../input/moves.ts";
import type { Shade } from "../looks.ts";
import type { AudienceStatus, AudienceTally } from "./audience.ts";
import type { RefusalData } from "./codes.ts";
import type { CupStanding } from "./cup.ts";
import type { Lobby } from "./lobby.ts";
import type { Profile, ProfileName, SoloResult } from "./progress.ts";

/** `shade` is left out when it is 0, and `personId` for anyone who is not on the host's list. */
export type Standing = Ranking & {
  personId?: string;
  name: string;
  heroId: HeroId;
  shade?: Shade;
  points: number;
  didNothing: boolean;
  isNewBest?: true;
  solo?: SoloResult;
};

export interface GameFrame<Row extends PlayerRow = PlayerRow> {
  /** The game's own clock, which stops during a pause. */
  timeMs: number;
  players: Row[];
}

/** Everything the server says, by type. */
export interface ServerMessages {
  "session:created": {
    /** For the creator it always seats a phone, and so is an invite whenever one is needed. */
    sessionId: string;
    /** Null, like `joinUrl`, for a watcher while the host hides the code. */
    sessionCode: string | null;
    joinUrl: string | null;
    /** The same link on this machine's other addresses, best first. */
    otherJoinUrls: string[];
    displayToken?: string;
  };
  /** It comes again on moving between a seat and the audience. */
  "session:joined": {
    /** Null for the audience while the host hides the code. */
    sessionCode: string | null;
    sessionId: string;
    playerId: string;
    token: string;
    /** How often to repeat `phone:input` while anything is held. It follows from this server's timeouts. */
    heartbeatMs: number;
    /** Only when they have no seat. */
    audience?: true;
    /** Only for the phone of an adult in charge, which has the host's controls and no seat. */
    inCharge?: true;
  };
  /** Seats one other connection in this seat. It is for a link, where the seat's token must never go. */
  handover: { handover: string };
  /** What the host can share, whether or not the code is hidden. */
  links: { sessionCode: string; joinUrl: string; farUrl: string; watchUrl: string };
  /** The answer to `share_home`. The host's phone hears it too. */
  "home:shared": { worldId: string };
  /** The secret of the room's bookmark. The server keeps only its hash, so it is never said again. */
  "room:saved": { roomKey: string };
  admission_pending: { playerId: string };
  /** The audience's is an `AudienceUpdate`. */
  lobby_update: { lobby: Lobby };
  /** On joining the audience, and when their place changes. */
  "audience:status": AudienceStatus;
  "audience:tally": AudienceTally;
  "phone:status": { playerId: string; connected: boolean };
  /** `arms`, `aim` and `motion` are left out while they are at rest. */
  "input:state": Omit<InputState, keyof Posture> & Partial<Posture> & { playerId: string; serverT: number };
  "input:event": { playerId: string; type: OneShot; serverT: number };
  /** Someone has practised a choice. It never says which, and is not sent during play: a choice can be a secret vote. */
  "input:chose": { playerId: string };
  /** Someone asks to be pointed out. It is not sent during play. */
  "input:find_me": { playerId: string };
  /** `GET /games` has a new answer. A party hears of it between matches. */
  games_changed: Record<string, never>;
  game_started: { game: string };
  /** What the game looks like so far. Sent at its start, and to whoever connects during it. */
  "game:scene": { game: string; scene: unknown };
  "game:state": GameFrame;
  /** What this screen alone is shown of the game, as of `timeMs`. It comes again before each `game:scene`. */
  "game:view": { timeMs: number; view: unknown };
  "game:event": GameEvent;
  /** `completed` is false when the game was cut short, and scores nothing. */
  "game:over": { game: string; standings: Standing[]; completed: boolean };
  /** Best first. It follows a Cup's last `game:over`, and comes again to whoever connects during the finale. */
  "cup:over": { standings: CupStanding[] };
  /** The profiles that the asker may read, and the one that their seat plays as, unless that is kept elsewhere. */
  profiles: { profiles: ProfileName[]; inUse: string | null; keptBy?: "room" | "device" };
  profile: { profile: Profile };
  idle_warning: { secondsRemaining: number };
  /** This `reason` is an English sentence. `error` has the one to translate. */
  idle_kick: { reason: string; error: RefusalData };
  error: RefusalData;
  /** For a screen that a far-away player looks at, to send back at once as `delay:echo`. */
  "delay:probe": { id: number };
  pong: { serverT: number };
}

export type ServerMessageType = keyof ServerMessages;

export type ServerMessage = {
  [Type in ServerMessageType]: { type: Type; data: ServerMessages[Type] };
}[ServerMessageType];
