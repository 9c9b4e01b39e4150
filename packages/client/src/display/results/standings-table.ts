import type { ServerMessages, Standing } from "@romp/shared/protocol/server-messages";
import { gameClient } from "../../games/offer.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { earnedText } from "../../ui/verdict.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { resultWords } from "../../words/results.ts";
import { type Line, standingRow, tableOf } from "./standing-row.ts";

/** What the game itself has to say of one player's result. */
export function lineOf(game: string, standing: Standing): Line {
  const { playerId, name, heroId, shade, points, didNothing } = standing;
  const { headline = "", details = [], awards = [] } = gameClient(game)?.summarise?.(standing) ?? {};
  const said = didNothing && points === 0 ? [earnedText(standing)] : details;
  const won = standing.isNewBest ? [resultWords.newBest(), ...awards] : awards;
  return { playerId, name, heroId, shade, headline, details: said, awards: won, gained: points };
}

/** One game's players in the order that they finished. */
export function standingsTable(
  link: DisplayLink,
  { game, standings }: ServerMessages["game:over"],
  signal: AbortSignal,
): HTMLElement {
  const rows = standings.map((standing) => {
    const row = standingRow(link, lineOf(game, standing), signal);
    watchLobby(
      link,
      signal,
      ({ slots }) => slots.find((slot) => slot.playerId === standing.playerId)?.score ?? standing.points,
      (total) => row.show(standing.place, total),
    );
    return row;
  });
  return tableOf(rows);
}
