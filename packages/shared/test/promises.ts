import { lookOf } from "../src/looks.ts";
import { MAX_APPLICANTS } from "../src/session/admission.ts";
import { MAX_WATCHERS } from "../src/session/entry.ts";

const hasRepeats = (values) => new Set(values).size < values.length;

/** The keys whose values are true. */
export const thoseBroken = (promises) => Object.keys(promises).filter((promise) => promises[promise]);

const PHASES_BY_STAGE = {
  opening: ["lobby", "countdown"],
  round: ["playing"],
  vote: ["results"],
  card: ["countdown"],
  finale: ["results"],
  warm_up: ["countdown"],
  rest: ["results"],
  cool_down: ["results"],
};

function brokenCupPromises({ cup, phase, slots, secondsLeft }) {
  const { stage, round, rounds, roundsScored, choices, votes, waitingFor } = cup;
  const isBetweenRounds = stage === "vote" || stage === "card" || stage === "rest";
  return thoseBroken({
    "the Cup's stage and the phase disagree": !PHASES_BY_STAGE[stage].includes(phase),
    "the round is out of step": round > rounds || round < Math.max(1, roundsScored) || round > roundsScored + 1,
    "the choices are not one to three different games, in a vote alone":
      hasRepeats(choices) || choices.length > 3 || choices.length > 0 !== (stage === "vote"),
    "the votes do not add up":
      slots.some(({ vote }) => vote !== null && !choices.includes(vote)) ||
      choices.some((game, n) => votes[n] !== slots.filter(({ vote }) => vote === game).length),
    "the Cup has stopped and does not say why": isBetweenRounds && (secondsLeft === null) !== (waitingFor !== null),
    "a new Cup has points": roundsScored === 0 && slots.some(({ cupPoints }) => cupPoints > 0),
  });
}

/** What holds of every lobby, so that a client can check it too. */
export function brokenLobbyPromises(lobby) {
  const seats = lobby.slots.filter(({ playerId }) => playerId !== null);
  const people = seats.filter(({ bot }) => bot === null);
  const present = people.filter(({ connected }) => connected);
  const isPlayersParty = lobby.inCharge === "players";
  const inCup = lobby.cup ? brokenCupPromises(lobby) : [];
  return inCup.concat(
    thoseBroken({
      "an id is held twice": hasRepeats([...seats, ...lobby.applicants].map(({ playerId }) => playerId)),
      "the slots do not match the player count": lobby.playerCount !== null && lobby.slots.length !== lobby.playerCount,
      "the host is not one connected person":
        present.length > 0 && isPlayersParty
          ? !present.some(({ playerId }) => playerId === lobby.hostId)
          : lobby.hostId !== null,
      "the owner is not a seated person":
        people.length > 0 && isPlayersParty && !people.some(({ playerId }) => playerId === lobby.ownerId),
      "a person has two seats, or a seat is not the person that it says":
        hasRepeats(seats.flatMap(({ personId }) => personId ?? [])) ||
        seats.some(
          ({ personId, playerId, name }) =>
            personId && !lobby.people.some((it) => it.isHere && it.playerId === playerId && it.name === name),
        ),
      "two people have one name": hasRepeats(lobby.people.map(({ name }) => name)),
      "someone has no name": seats.some(({ name }) => !name),
      "someone is ready or playing with no hero": seats.some(
        ({ ready, playing, heroId }) => (ready || playing) && !heroId,
      ),
      "someone is playing with no game": lobby.phase !== "playing" && seats.some(({ playing }) => playing),
      "there is a pause with no game":
        lobby.phase !== "playing" && lobby.paused && (!lobby.clock || lobby.cup.stage === "finale"),
      "a countdown is for nobody":
        lobby.phase === "countdown" &&
        !["card", "warm_up"].includes(lobby.cup?.stage) &&
        !present.some(({ ready }) => ready),
      "too many wait at the door":
        lobby.applicants.length > (lobby.admission === "ask" ? Math.max(MAX_APPLICANTS, lobby.maxPlayers) : 0),
      "the clock has run out before the finale": lobby.clock?.secondsLeft === 0 && lobby.cup.stage !== "finale",
      "a bot fills in for nobody": lobby.phase === "lobby" && seats.some(({ fillsIn }) => fillsIn),
    }),
  );
}

/** What holds of a `Table` after anything at all, until its session ends. */
export function brokenPromises({ lobby, session, nowMs }) {
  const { seats, game, play, phase, displays, deadlineMs, ended } = session;
  const rows = play ? game.rows(play.state) : [];
  return [
    ...(ended ? [] : brokenLobbyPromises(lobby)),
    ...thoseBroken({
      "a hero is held twice": game.match && hasRepeats(seats.map(lookOf).filter(Boolean)),
      "a few have shades": !play && !ended && seats.length <= 8 && seats.some(({ shade }) => shade > 0),
      "there are too many seats": seats.length > Math.min(lobby.playerCount ?? Infinity, lobby.maxPlayers),
      "there are too many players": seats.filter(({ playing }) => playing).length > game.maxPlayers,
      "there are too many watchers": displays.filter(({ isCreator }) => !isCreator).length > MAX_WATCHERS,
      "a bot sits in a game that has none":
        !game.bot && seats.some(({ bot, playing }) => bot && (playing || !lobby.cup)),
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
