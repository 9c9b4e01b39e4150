/** The host's choices for a game or a Cup. */
import type { Game } from "../games/game.ts";
import { CUP_OPTIONS } from "../protocol/cup.ts";
import { lobbyGame } from "./roster.ts";
import type { Session } from "./session.ts";

type Offered = NonNullable<Game["options"]>;

export function optionsOffered(session: Session): Offered {
  return { ...lobbyGame(session).options, ...(session.cup && CUP_OPTIONS) };
}

/** Each as chosen if that is on offer, and otherwise at its default. */
export function fitOptions(offered: Offered = {}, chosen: Record<string, string> = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(offered).map(([name, values]) => [name, values.find((it) => it === chosen[name]) ?? values[0]]),
  );
}

/** A later game in a Cup is played as the host last left it on its own. */
export function optionsInPlay(session: Session): Record<string, string> {
  const { game, options, setups } = session;
  return fitOptions(game.options, game.id === lobbyGame(session).id ? options : setups[game.id]?.options);
}
