import type { Game } from "@romp/shared/games/game";
import { Refusal } from "@romp/shared/protocol/codes";
import { snapshotWorld } from "@romp/shared/session/play";
import { defaultOptions, type Session, type World } from "@romp/shared/session/session";
import type { Clock } from "../clock.ts";
import type { OpenWorld } from "../storage/worlds.ts";
import type { Services } from "./services.ts";

/** A world as storage holds it, and as the rules see it. */
export interface OpenedWorld {
  stored: OpenWorld;
  world: World;
}

/** Checks the account, then opens its world for this session, unless another has it open. */
export async function openWorld(
  { accounts, worlds, log }: Services,
  game: Game,
  { worldId, accountToken }: { worldId?: string; accountToken?: string },
  sessionId: string,
): Promise<OpenedWorld | { openIn: string; accountId: string }> {
  const accountId = await accounts.accountIdOf(accountToken);
  if (!worldId) throw new Refusal("INVALID_PAYLOAD", "That game is played in a world: give its worldId.");
  const stored = await worlds.open(worldId, accountId, sessionId);
  if ("openIn" in stored) return { ...stored, accountId };
  const { name, seed, ownerId, saved } = stored;
  try {
    // Otherwise a save that the game cannot read would open, and then fail unexplained at every Ready.
    game.setup({ seed, options: defaultOptions(game), saved });
  } catch (err) {
    log.error({ err, worldId }, "A world's save could not be read");
    void stored.close();
    throw new Refusal("INTERNAL", "That world's save is damaged or from a newer Romp. It has been left as it is.");
  }
  return { stored, world: { name, seed, ownerId, saved } };
}

/** Keeps the world that a session is playing, if any, saved. */
export class HostedWorld {
  readonly #session: Session;
  readonly #clock: Clock;
  readonly #onLost: () => void;
  #stored: OpenWorld | undefined;

  constructor(session: Session, clock: Clock, onLost: () => void) {
    this.#session = session;
    this.#clock = clock;
    this.#onLost = onLost;
  }

  saveSoon(): void {
    this.#stored?.saveSoon();
  }

  /** The one before is saved and released, however many tries that takes. */
  replaceWith(opened: OpenedWorld | null): void {
    const session = this.#session;
    void this.#stored?.close();
    this.#stored = opened?.stored;
    opened?.stored.attach({
      snapshot: () => {
        if (session.world === opened.world) snapshotWorld(session, this.#clock.now());
        return opened.world.saved;
      },
      onFailing(failing): void {
        session.saveFailing = failing;
        session.changed = true;
      },
      onLost: this.#onLost,
    });
  }
}
