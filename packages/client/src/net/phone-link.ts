import type { AudienceLobby, AudienceStatus } from "@romp/shared/protocol/audience";
import type { Refusal } from "@romp/shared/protocol/codes";
import { isWaiting } from "@romp/shared/protocol/group";
import { sessionIdOf } from "@romp/shared/protocol/invite";
import type { Slot } from "@romp/shared/protocol/lobby";
import { Link } from "./link.ts";
import { PlayerMemory } from "./player-memory.ts";
import type { Entry } from "./reservation.ts";

/** One seat, or a place in the audience. */
export class PhoneLink extends Link {
  readonly sessionId: string;
  /** What it joins by: the session's id, or an invite. */
  readonly joinId: string;
  readonly memory: PlayerMemory;
  /** Brings a seat from another origin. It is never stored, and is dropped once used or refused. */
  handover: string | undefined;
  playerId: string | null = null;
  /** How often this server wants held input repeated. Nothing is sent before it has said. */
  heartbeatMs = 1000;
  /** While it is, `lobby` is null, and the two below stand in for it. */
  isAudience = false;
  audienceLobby: AudienceLobby | null = null;
  audienceStatus: AudienceStatus | null = null;
  /** An adult's phone, which has the host's controls and no seat. */
  isInCharge = false;
  #isAccountUntold = false;

  constructor(joinId: string, memory = new PlayerMemory()) {
    super();
    const sessionId = sessionIdOf(joinId);
    this.joinId = joinId;
    this.sessionId = sessionId;
    this.memory = memory;
    this.on("session:joined", ({ playerId, token, heartbeatMs, audience = false, inCharge = false }) => {
      this.isInCharge = inCharge;
      this.isAudience = audience;
      if (audience) this.lobby = null;
      else memory.set(`watching:${sessionId}`, undefined);
      this.heartbeatMs = heartbeatMs;
      this.playerId = playerId;
      this.handover = undefined;
      memory.set(`token:${sessionId}`, token);
      this.#rememberName();
    });
    this.on("lobby_update", () => this.#rememberName());
    this.on("audience:lobby", ({ lobby }) => {
      this.audienceLobby = lobby;
    });
    this.on("audience:status", (status) => {
      this.audienceStatus = status;
      // The server forgets someone who is long away, and they must not come back to a seat that they turned down.
      memory.set(`watching:${sessionId}`, status.place === null ? "yes" : undefined);
    });
    this.on("status", (status) => {
      if (status.state === "online" && this.#isAccountUntold && !this.isAudience)
        this.setAccount(memory.get("accountToken"));
      if (status.state === "closed" && status.reason === "ended") {
        for (const key of ["token", "watching"] as const) memory.set(`${key}:${sessionId}`, undefined);
      }
    });
  }

  get slot(): Slot | null {
    return this.lobby?.slots.find((slot) => slot.playerId !== null && slot.playerId === this.playerId) ?? null;
  }

  /** A removed player keeps their dead token, so that a reload says so again, until they ask to join anew. */
  override connect(): void {
    if (this.status.state === "closed" && this.status.reason === "removed") {
      this.memory.set(`token:${this.sessionId}`, undefined);
    }
    super.connect();
  }

  /** Signs this phone and its seat in, or with no token out. */
  setAccount(accountToken: string | undefined): void {
    this.memory.set("accountToken", accountToken);
    this.#isAccountUntold = this.status.state !== "online";
    this.send("set_account", { accountToken });
  }

  /** Gives up the seat for good. */
  leave(): void {
    this.send("leave");
    this.memory.set(`watching:${this.sessionId}`, undefined);
    this.memory.set(`token:${this.sessionId}`, undefined);
    this.disconnect();
  }

  protected entry(): Entry {
    return this.memory.entryTo(this.joinId, this.handover);
  }

  /** An expired seat, handover or sign-in is no reason to stay out: join afresh, under the same name. */
  protected recover({ code, reason }: Refusal): boolean {
    if (reason === "removedByHost") return false;
    const stale =
      code === "AUTH_FAILED" ? "accountToken" : code === "INVALID_TOKEN" && (`token:${this.sessionId}` as const);
    if (stale && this.memory.get(stale) !== undefined) this.memory.set(stale, undefined);
    else if (code === "INVALID_TOKEN" && this.handover) this.handover = undefined;
    else return false;
    return true;
  }

  #rememberName(): void {
    const { slot, lobby } = this;
    // A name that this party handed out is not one to take to the next, and nor is that of someone who has a turn.
    const isLent = slot?.turnState === "called" || (slot?.personId && lobby?.people.some(isWaiting));
    if (slot && !isLent && !lobby?.namesHandedOut) this.memory.set("name", slot.name);
  }
}
