import { MAX_APPLICANTS } from "../src/session/admission.ts";
import { MAX_WATCHERS } from "../src/session/entry.ts";

const hasRepeats = (values) => new Set(values).size < values.length;

/** The keys whose values are true. */
export const thoseBroken = (promises) => Object.keys(promises).filter((promise) => promises[promise]);

/** What holds of every lobby, so that a client can check it too. */
export function brokenLobbyPromises(lobby) {
  const seats = lobby.slots.filter(({ playerId }) => playerId !== null);
  const people = seats.filter(({ bot }) => bot === null);
  const present = people.filter(({ connected }) => connected);
  return thoseBroken({
    "an id is held twice": hasRepeats([...seats, ...lobby.applicants].map(({ playerId }) => playerId)),
    "the slots do not match the player count": lobby.playerCount !== null && lobby.slots.length !== lobby.playerCount,
    "the host is not one connected person":
      present.length > 0 ? !present.some(({ playerId }) => playerId === lobby.hostId) : lobby.hostId !== null,
    "the owner is not a seated person": people.length > 0 && !people.some(({ playerId }) => playerId === lobby.ownerId),
    "someone has no name": seats.some(({ name }) => !name),
    "someone is ready or playing with no hero": seats.some(
      ({ ready, playing, heroId }) => (ready || playing) && !heroId,
    ),
    "someone is playing with no game": lobby.phase !== "playing" && seats.some(({ playing }) => playing),
    "there is a pause with no game": lobby.phase !== "playing" && lobby.paused,
    "a countdown is for nobody": lobby.phase === "countdown" && !present.some(({ ready }) => ready),
    "too many wait at the door": lobby.applicants.length > (lobby.admission === "ask" ? MAX_APPLICANTS : 0),
  });
}

/** What holds of a `Table` after anything at all, until its session ends. */
export function brokenPromises({ lobby, session, nowMs }) {
  const { seats, game, play, phase, displays, deadlineMs, ended } = session;
  const rows = play ? game.rows(play.state) : [];
  return [
    ...(ended ? [] : brokenLobbyPromises(lobby)),
    ...thoseBroken({
      "a hero is held twice": game.match && hasRepeats(seats.map(({ heroId }) => heroId).filter(Boolean)),
      "there are too many seats": seats.length > Math.min(lobby.playerCount ?? Infinity, game.maxPlayers),
      "there are too many watchers": displays.filter(({ isCreator }) => !isCreator).length > MAX_WATCHERS,
      "a bot sits in a game that has none": !game.bot && seats.some(({ bot }) => bot),
      "the phase and its data disagree":
        (phase === "countdown") !== (session.countdown !== null) ||
        (phase === "playing") !== (play !== null) ||
        (phase === "results") !== (session.result !== null),
      "a deadline has passed unnoticed": !ended && deadlineMs !== null && deadlineMs < nowMs,
      "a match runs with no display": !ended && play && game.match && displays.length === 0 && !lobby.paused,
      "a player is missing from the game": seats.some(
        ({ playing, playerId }) => playing && !rows.some((row) => row.playerId === playerId),
      ),
      "a synced value is not a number": rows.some((row) => Object.values(row).some(Number.isNaN)),
      "a game threw": session.outbox.some(({ level }) => level === "error"),
    }),
  ];
}
