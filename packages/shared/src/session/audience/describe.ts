/** All that the audience may know. Each field is named here, so that one added to the lobby does not reach them. */
import type { AudienceLobby, AudienceStatus } from "../../protocol/audience.ts";
import type { Lobby } from "../../protocol/lobby.ts";
import { seatOf } from "../roster.ts";
import type { Session } from "../session.ts";
import type { Fan } from "./audience.ts";

export function lobbyForAudience({ result }: Session, lobby: Lobby): AudienceLobby {
  const { gameId, game, phase, cup, admission, audience } = lobby;
  const standings = result?.completed && !lobby.clock?.isTogether ? result.standings : [];
  const slots = lobby.slots.flatMap(({ playerId, name, heroId, shade, cupPoints }) => {
    const place = standings.find((standing) => standing.playerId === playerId)?.place ?? null;
    return playerId === null ? [] : { playerId, name, heroId, shade, cupPoints, place };
  });
  return { gameId, game, phase, cup, admission, audience, slots };
}

export function statusOfFan(session: Session, fan: Fan): AudienceStatus {
  const backing = fan.backing && seatOf(session, fan.backing) ? fan.backing : null;
  return { place: fan.place, backing, vote: session.audience.ballots.get(fan) ?? null };
}
