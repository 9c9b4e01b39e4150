import { whyNotPlace, whyNotRemove } from "@romp/shared/games/island/building";
import type { IslandCommands } from "@romp/shared/games/island/commands";
import { centreOf, type Point, type Tile, tileAt } from "@romp/shared/games/island/grid";
import type { Piece } from "@romp/shared/games/island/land";
import { type Intent, isStill } from "@romp/shared/games/island/movement";
import type { Emote, IslandEvent, IslandRow, IslandScene, RefusalReason } from "@romp/shared/games/island/view";
import { IslandCopy } from "./island-copy.ts";
import { Predictor } from "./predictor.ts";
import { compassOf, intentOf } from "./steering.ts";

/** The longest that a player stands waiting to hear about their bridge. */
const BRIDGE_WAIT_MS = 1000;
const REFUSAL_MS = 2500;
const STILL: Intent = { x: 0, y: 0, gait: "idle" };

export type Tool = Piece | "remove";
export type Send = <Type extends keyof IslandCommands>(type: Type, data: IslandCommands[Type]) => void;

/** Somebody playing at this screen, whether by thumb, keys or gamepad. It is given the time, and touches no DOM. */
export class OwnPlayer {
  readonly playerId: string;
  readonly island: IslandCopy;
  readonly predictor: Predictor;
  readonly ownsWorld: boolean;
  shells: number;
  facing: Point = { x: 0, y: 1 };
  /** What a pad's Build button would place. A phone has a key for each piece, and so holds none. */
  heldPiece: Piece | null = null;
  readonly #send: Send;
  #intent = STILL;
  #refusal: { reason: RefusalReason; atMs: number } | null = null;
  #bridge: { tile: Tile; untilMs: number } | null = null;

  constructor(playerId: string, scene: IslandScene, own: NonNullable<IslandScene["own"]>, send: Send) {
    this.playerId = playerId;
    this.island = new IslandCopy(scene);
    this.predictor = new Predictor(this.island.land, own, (move) => send("phone:move", move));
    this.ownsWorld = own.ownsWorld;
    this.shells = own.shells;
    this.#send = send;
  }

  /** The tile in front, where building happens. */
  get target(): Tile {
    const { x, y } = this.predictor.position;
    return tileAt(x + this.facing.x, y + this.facing.y);
  }

  tilt(stick: Point, nowMs: number): void {
    this.#intent = intentOf(stick);
    if (!isStill(this.#intent)) this.facing = compassOf(this.#intent);
    this.advance(nowMs);
  }

  advance(nowMs: number): void {
    if (this.#bridge && nowMs >= this.#bridge.untilMs) this.#bridge = null;
    this.predictor.steer(this.#bridge ? STILL : this.#intent, nowMs);
  }

  /** The server's own checks, bar who else needs a bridge. */
  whyNot(tool: Tool): RefusalReason | null {
    const builder = { ...this.predictor.position, shells: this.shells, ownsWorld: this.ownsWorld };
    if (tool === "remove") return whyNotRemove(this.island, builder, this.target, []);
    return whyNotPlace(this.island, builder, this.target, tool);
  }

  use(tool: Tool, nowMs: number): void {
    const reason = this.whyNot(tool);
    this.#refusal = reason && { reason, atMs: nowMs };
    if (reason) return;
    const tile = this.target;
    // A bridge changes where steps lead, so none is predicted until the server has said whether it stands.
    if (this.island.land.terrain[tile] === "water") this.#bridge = { tile, untilMs: nowMs + BRIDGE_WAIT_MS };
    this.advance(nowMs);
    if (tool === "remove") this.#send("phone:remove", centreOf(tile));
    else this.#send("phone:build", { piece: tool, ...centreOf(tile) });
  }

  /** Why the last thing tried did not happen, for as long as that is worth showing. */
  refusalAt(nowMs: number): RefusalReason | null {
    return this.#refusal && nowMs - this.#refusal.atMs < REFUSAL_MS ? this.#refusal.reason : null;
  }

  emote(emote: Emote): void {
    this.#send("phone:emote", { emote });
  }

  hearEvent(event: IslandEvent, nowMs: number): void {
    this.island.apply(event);
    if (event.type === "purse") this.shells = event.shells;
    if (event.type === "refused") this.#refusal = { reason: event.reason, atMs: nowMs };
    if (event.type === "refused" || (event.type === "built" && event.tile === this.#bridge?.tile)) this.#bridge = null;
  }

  /** Returns the correction that the frame called for, in metres. */
  hearFrame(rows: readonly IslandRow[], nowMs: number): number {
    const row = rows.find(({ playerId }) => playerId === this.playerId);
    return row?.ack === undefined ? 0 : this.predictor.reconcile(row, nowMs);
  }
}
