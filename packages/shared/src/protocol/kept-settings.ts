import type { ClientMessages, PartySettings } from "./client-messages.ts";
import { CUP } from "./cup.ts";
import type { Lobby } from "./lobby.ts";

/** How to create a party that is set up like the last. */
export type KeptSettings = Pick<ClientMessages["display:create_session"], "game"> & { settings: PartySettings };

/** A world needs its owner to open it, so after one the next party starts on the game before. */
export function keepSettings(kept: KeptSettings | null, lobby: Lobby): KeptSettings {
  const { admission, codeHidden, nameFilter, namesHandedOut, playerCount, options, slots, worldName } = lobby;
  const rules = {
    admission,
    codeHidden,
    nameFilter,
    namesHandedOut,
    clockPlan: lobby.clockPlan,
    inCharge: lobby.inCharge,
  };
  const before = kept?.settings ?? { playerCount: null, games: [] };
  if (worldName !== null) return { game: kept?.game, settings: { ...before, ...rules } };
  const game = lobby.cup ? CUP : lobby.game;
  const setup = { game, options, bots: slots.flatMap(({ bot, fillsIn }) => (!fillsIn && bot) || []) };
  const games = [...before.games.filter((other) => other.game !== game), setup];
  return { game, settings: { ...rules, playerCount, games } };
}
