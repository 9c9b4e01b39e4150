/** Starts, steps and ends a game. Whatever touches its state goes through `inPlay`, so a fault costs that game alone. */

import {
  type EventAudience,
  type GameEvent,
  type Identity,
  NO_INPUT,
  type PlayerInput,
  type Tick,
} from "../games/game.ts";
import { checkedRows, GameMistake } from "../games/mistakes.ts";
import { forgetPresses } from "../input/fold.ts";
import { Refusal } from "../protocol/codes.ts";
import { isHome } from "../protocol/home.ts";
import type { GameFrame, Standing } from "../protocol/server-messages.ts";
import { nextSeed } from "../random.ts";
import { drivingSkill } from "./cup/clock/bodies.ts";
import { unranked } from "./cup/clock/goal.ts";
import { isTogether } from "./cup/clock/run.ts";
import { enterStage, pointsFactor } from "./cup/cup.ts";
import { countMoves } from "./cup/records.ts";
import { type Recipient, tell } from "./notices.ts";
import { optionsInPlay } from "./options.ts";
import { enterPhase } from "./phase.ts";
import { noteMoves, pointsFor } from "./points.ts";
import { beginAttempt, finishAttempt, giveUpAttempt } from "./progress/attempts.ts";
import { exert } from "./progress/exertion.ts";
import { isPerson, ownsWorld, seatOf } from "./roster.ts";
import { applyIntent } from "./seat-input.ts";
import type { Play, Seat, Session } from "./session.ts";
import { sendChangedViews, sendView } from "./views.ts";

export const RESULTS_MS = 20_000;

function abandon(session: Session, error: unknown, nowMs: number): void {
  enterPhase(session, "lobby", nowMs);
  for (const seat of session.seats.filter(isPerson)) seat.ready = false;
  session.outbox.push({ kind: "log", level: "error", text: "The game threw", error });
  const refusal =
    error instanceof GameMistake
      ? Refusal.of("INTERNAL", "gameMistake", { detail: error.message })
      : Refusal.of("INTERNAL", "gameFailed");
  tell(session, "everyone", "error", refusal.data);
}

function inPlay<Result>(session: Session, nowMs: number, call: (play: Play) => Result): Result | undefined {
  try {
    return session.play ? call(session.play) : undefined;
  } catch (error) {
    abandon(session, error, nowMs);
    return undefined;
  }
}

export function sendScene(session: Session, memberId: string, nowMs: number): void {
  inPlay(session, nowMs, (play) => {
    const playerId = seatOf(session, memberId)?.playerId ?? null;
    const scene = session.game.scene?.(play.state, playerId) ?? {};
    sendView(session, play, playerId, true);
    tell(session, { id: memberId }, "game:scene", { game: session.game.id, scene });
  });
}

/** A character is in play once at most, so a second seat on one account falls back on its device. */
function identityOf(session: Session, seat: Seat): Identity {
  const { accountId, deviceKey } = seat;
  const guestId = deviceKey && `device:${deviceKey}`;
  const isTaken = session.seats.some((it) => it !== seat && it.playing && it.accountId === accountId);
  const characterId = accountId === null || isTaken ? guestId : `account:${accountId}`;
  const isOwner = isHome(session.world) ? session.ownerId === seat.playerId : ownsWorld(session, accountId);
  return { characterId, guestId, ownsWorld: isOwner };
}

export function enterGame(session: Session, seat: Seat, nowMs: number): void {
  inPlay(session, nowMs, (play) => {
    const { state, bots, idlers } = play;
    const { playerId, heroId, assists, delayMs } = seat;
    const bot = drivingSkill(session, seat);
    if (!heroId) return;
    const ghost = beginAttempt(session, play, seat);
    session.game.join(state, { playerId, heroId, assists, ghost, delayMs, ...identityOf(session, seat) });
    seat.playing = true;
    idlers.set(playerId, seat.input.state.lane);
    seat.ready = false;
    const driver = bot && session.game.bot?.(state, playerId, bot, nextSeed(session.random));
    if (driver) bots.set(playerId, driver);
  });
}

export function leaveGame(session: Session, seat: Seat, nowMs: number): void {
  giveUpAttempt(session, seat.playerId);
  if (seat.playing) inPlay(session, nowMs, ({ state }) => session.game.leave(state, seat.playerId));
}

/** The seat's account has changed, which only a world cares about. */
export function changeCharacter(session: Session, seat: Seat, nowMs: number): void {
  const { game, world } = session;
  if (!world || !seat.playing) return;
  if (game.identify)
    inPlay(session, nowMs, ({ state }) => game.identify?.(state, seat.playerId, identityOf(session, seat)));
  else {
    leaveGame(session, seat, nowMs);
    enterGame(session, seat, nowMs);
  }
  session.outbox.push({ kind: "save" });
}

export function returnToGame(session: Session, seat: Seat, nowMs: number): void {
  if (seat.playing) inPlay(session, nowMs, ({ state }) => session.game.reconnect?.(state, seat.playerId));
}

export function startGame(session: Session, players: Seat[], nowMs: number): void {
  const { game, world, cup } = session;
  const options = optionsInPlay(session);
  enterPhase(session, "playing", nowMs);
  if (cup) enterStage(cup, "round", nowMs);
  for (const seat of session.seats) {
    seat.ready = false;
    forgetPresses(seat.input);
  }
  session.play = { state: null, ticks: 0, bots: new Map(), idlers: new Map(), views: new Map(), attempts: new Map() };
  inPlay(session, nowMs, (play) => {
    const seed = world?.seed ?? nextSeed(session.random);
    play.state = game.setup({
      seed,
      options,
      saved: world?.saved ?? null,
      playerCount: players.length,
      day: session.today?.(),
      teams: players.map(({ team }) => team),
    });
  });
  for (const seat of players) enterGame(session, seat, nowMs);
  if (!session.play) return;
  session.outbox.push({ kind: "log", level: "info", text: `Started ${game.id}` });
  tell(session, "everyone", "game_started", { game: game.id });
  for (const { id } of session.displays) sendScene(session, id, nowMs);
  for (const { playerId } of session.seats.filter(isPerson)) sendScene(session, playerId, nowMs);
}

/** Brings `world.saved` up to date. After a fault it stays as last saved, since the state is then suspect. */
export function snapshotWorld(session: Session, nowMs: number): void {
  const saved = inPlay(session, nowMs, ({ state }) => session.game.save?.(state));
  if (session.world && saved) session.world.saved = saved;
}

function standingsOf(session: Session, play: Play, completed: boolean): Standing[] {
  const { state, idlers } = play;
  const placed = session.game.match?.ranking(state) ?? [];
  const ranking = isTogether(session.cup) ? unranked(session, placed) : placed;
  const pays = completed && !isTogether(session.cup);
  return ranking.flatMap((rank) => {
    const seat = seatOf(session, rank.playerId);
    if (!seat?.heroId) return [];
    const didNothing = idlers.has(rank.playerId);
    const points = pays ? pointsFor(ranking, rank, didNothing) * pointsFactor(session.cup) : 0;
    seat.score += points;
    return {
      ...rank,
      ...(seat.turn && { personId: seat.turn.personId }),
      name: seat.name,
      heroId: seat.heroId,
      ...(seat.shade > 0 && { shade: seat.shade }),
      points,
      didNothing,
      ...(completed && finishAttempt(session, play, ranking, rank)),
    };
  });
}

/** Ends a game that has only its last moment left to show, with its points. False if it has more to come. */
export function endIfDecided(session: Session, nowMs: number): boolean {
  const isDecided = inPlay(session, nowMs, ({ state }) => session.game.match?.isDecided?.(state)) ?? false;
  if (isDecided) endGame(session, true, nowMs);
  return isDecided;
}

/** A game that is cut short scores nothing, and outside a Cup skips the results. */
export function endGame(session: Session, completed: boolean, nowMs: number): void {
  snapshotWorld(session, nowMs);
  const standings = inPlay(session, nowMs, (play) => standingsOf(session, play, completed));
  if (!standings) return;
  for (const { playerId } of session.seats) giveUpAttempt(session, playerId);
  const result = { game: session.game.id, standings, completed };
  if (completed || session.cup) {
    enterPhase(session, "results", nowMs, RESULTS_MS);
    session.result = result;
  } else enterPhase(session, "lobby", nowMs);
  if (session.world) session.outbox.push({ kind: "save" });
  tell(session, "everyone", "game:over", result);
}

function recipientsOf({ playerId }: GameEvent, audience: EventAudience): Recipient[] {
  if (typeof audience !== "string") return audience.map((id) => ({ id }));
  if (audience === "everyone") return [audience];
  const phone = playerId ? [{ id: playerId }] : [];
  return audience === "player" ? phone : ["displays", ...phone];
}

function tickFor(session: Session): Tick {
  return {
    dtMs: session.rules.tickMs,
    inputOf(playerId): PlayerInput {
      const seat = seatOf(session, playerId);
      if (!seat) return NO_INPUT;
      const { state, oneShots, choice } = seat.input;
      const { running, intensity, lane, plank, arms, aim, motion } = state;
      return { running, intensity, lane, plank, arms, aim, motion, oneShots, choice, commands: seat.commands };
    },
    emit(event: GameEvent, audience): void {
      for (const to of recipientsOf(event, audience)) tell(session, to, "game:event", event);
      if (session.game.mustSave?.(event)) session.outbox.push({ kind: "save", atOnce: true });
    },
  };
}

/** One step. Returns a frame when one is due. */
export function stepGame(session: Session, nowMs: number): GameFrame | undefined {
  return inPlay(session, nowMs, (play) => {
    const { game, rules } = session;
    for (const seat of session.seats) {
      const intent = play.bots.get(seat.playerId)?.();
      if (intent) applyIntent(session, seat, intent, nowMs);
      // What a person's hero does by itself is not to their credit.
      if (intent && isPerson(seat)) continue;
      noteMoves(play, game, seat);
      const attempt = play.attempts.get(seat.playerId);
      if (attempt) exert(attempt.exertion, seat, game, rules.tickMs);
      if (session.cup && seat.playing) countMoves(session.cup, seat, rules.tickMs);
    }
    game.step(play.state, tickFor(session));
    play.ticks++;
    const isOver = game.match?.isOver(play.state);
    const ticksPerFrame = game.sync.hz ? Math.max(1, Math.round(1000 / game.sync.hz / rules.tickMs)) : 1;
    const isDue = isOver || play.ticks % ticksPerFrame === 0;
    if (!isDue) return undefined;
    const frame = { timeMs: Math.round(play.ticks * rules.tickMs), players: checkedRows(game, game.rows(play.state)) };
    sendChangedViews(session, play);
    if (isOver) endGame(session, true, nowMs);
    return frame;
  });
}
