import type { TestClient } from "../../packages/server/test/clients.ts";
import type { Envelope } from "../../packages/shared/src/kit/match.ts";
import type { BotSkill } from "../../packages/shared/src/protocol/lobby.ts";
import type { Studio } from "./studio.ts";

const SKILLS: readonly BotSkill[] = ["hard", "normal", "easy", "normal"];
/** Long enough for the display to settle on the new time, and for the last events to show. */
const RUN_IN_FRAMES = 14;

/** Starts a game, and has its own bot play for each of the people. The first of `phones` is the host. */
export async function startGame(studio: Studio, phones: TestClient[], game: string, seed = 1): Promise<void> {
  const session = studio.session();
  if (session.phase !== "lobby") await phones[0]?.ask("end_game");
  await phones[0]?.ask("select_game", { game });
  session.random.state = seed;
  for (const phone of phones) await phone.ask("set_ready", { ready: true });
  await phones[0]?.ask("start_game");
  while (!session.play) await studio.advance(500);
  for (const [seat, { playerId }] of session.seats.entries()) {
    const bot = session.game.bot?.(session.play.state, playerId, SKILLS[seat % SKILLS.length] ?? "normal", seed + seat);
    if (bot) session.play.bots.set(playerId, bot);
  }
  await studio.drawUntil(studio.display.locator(".hud h1"));
}

/** Takes the display's picture when the game's clock reads `atS`, or as it ends if that is sooner. */
export async function shootAt(studio: Studio, atS: number, path: string): Promise<void> {
  const session = studio.session();
  const leftMs = (): number => 1000 * atS - (session.play?.ticks ?? 0) * session.rules.tickMs;
  const hasEnded = (): boolean => (studio.watcher.last("game:view")?.view as Envelope | undefined)?.endedAtMs != null;
  while (session.play && !hasEnded() && leftMs() > 50 * RUN_IN_FRAMES) {
    await studio.advance(Math.min(500, leftMs() - 50 * RUN_IN_FRAMES + 1));
  }
  await studio.film(path, (frame) => frame === RUN_IN_FRAMES);
}
