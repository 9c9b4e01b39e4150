import type { Game } from "@romp/shared/games/game";
import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import { Refusal } from "@romp/shared/protocol/codes";
import { CUP } from "@romp/shared/protocol/cup";
import { requireControls } from "@romp/shared/session/dispatch";
import { chooseCup, chooseGame, refuseIfCannotChoose } from "@romp/shared/session/game-choice";
import { snapshotWorld } from "@romp/shared/session/play";
import { defaultOptions, type Session, type World } from "@romp/shared/session/session";
import type { OpenWorld } from "../storage/worlds.ts";
import type { Member } from "./member.ts";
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
  if (!worldId) throw Refusal.of("INVALID_PAYLOAD", "worldIdMissing");
  const stored = await worlds.open(worldId, accountId, sessionId);
  if ("openIn" in stored) return { ...stored, accountId };
  const { name, seed, ownerId, saved } = stored;
  try {
    // Otherwise a save that the game cannot read would open, and then fail unexplained at every Ready.
    game.setup({ seed, options: defaultOptions(game), saved });
  } catch (err) {
    log.error({ err, worldId }, "A world's save could not be read");
    void stored.close();
    throw Refusal.of("INTERNAL", "worldDamaged");
  }
  return { stored, world: { id: worldId, name, seed, ownerId, saved } };
}

/** Applies a rule to the session, and sends its effects. */
type Act = (rule: (session: Session, nowMs: number) => void) => void;

/** Opens the world that a session is to play, if any, and keeps it saved. */
export class HostedWorld {
  readonly #session: Session;
  readonly #services: Services;
  readonly #onLost: () => void;
  #stored: OpenWorld | undefined;

  constructor(session: Session, services: Services, onLost: () => void) {
    this.#session = session;
    this.#services = services;
    this.#onLost = onLost;
  }

  /** `select_game`, which the rules cannot answer alone because it may wait for storage. */
  async select({ id, caller }: Member, choice: ClientMessages["select_game"], act: Act): Promise<void> {
    if (choice.game === CUP) {
      return act((session, nowMs) => {
        requireControls(session, id, nowMs);
        chooseCup(session, nowMs);
        this.replaceWith(null);
      });
    }
    const game = this.#services.offer.named(choice.game);
    act((session, nowMs) => {
      requireControls(session, id, nowMs);
      refuseIfCannotChoose(session, game);
    });
    const opened = game.save ? await openWorld(this.#services, game, choice, this.#session.id) : null;
    if (opened && "openIn" in opened) {
      if (opened.openIn === this.#session.id) return;
      const { joinUrl } = this.#services.links.to(opened.openIn, caller.origin);
      throw Refusal.of("WORLD_OPEN", "worldOpenElsewhere", { link: joinUrl });
    }
    try {
      act((session, nowMs) => {
        // Anything may have happened while the world was loading.
        if (session.ended) throw Refusal.of("SESSION_NOT_FOUND", "partyEnded");
        requireControls(session, id, nowMs);
        chooseGame(session, id, game, opened?.world ?? null, nowMs);
        this.replaceWith(opened);
      });
    } catch (error) {
      void opened?.stored.close();
      throw error;
    }
  }

  save({ atOnce }: { atOnce?: boolean }): void {
    if (atOnce) this.#stored?.saveNow();
    else this.#stored?.saveSoon();
  }

  /** The one before is saved and released, however many tries that takes. */
  replaceWith(opened: OpenedWorld | null): void {
    const session = this.#session;
    void this.#stored?.close();
    this.#stored = opened?.stored;
    opened?.stored.attach({
      snapshot: () => {
        if (session.world === opened.world) snapshotWorld(session, this.#services.clock.now());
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
