/** What outlives the process: a session as JSON, and back. A game under way is not in it, and is played again. */
import { addFan, type Fan, setWantsSeat } from "./audience/audience.ts";
import { isBetweenRounds, newCup } from "./cup/cup.ts";
import { FINALE_MS } from "./cup/finale.ts";
import { openCard, openPractice } from "./cup/interval.ts";
import { MAX_FORMER_SEATS } from "./former-seats.ts";
import { chooseCup } from "./game-choice.ts";
import { fitOptions, optionsOffered } from "./options.ts";
import { enterPhase } from "./phase.ts";
import { RESULTS_MS } from "./play.ts";
import { isPerson } from "./roster.ts";
import { seal } from "./sealed-tokens.ts";
import { newSeat } from "./seats.ts";
import { newSession, type Seat, type Session, type SessionSetup } from "./session.ts";

export const SAVED_VERSION = 1;

/** True for what is saved as it is. It must be JSON with no secret, and no time by this process's clock. */
const SESSION_FIELDS = {
  cup: true,
  clockPlan: true,
  options: true,
  setups: true,
  room: true,
  regulars: true,
  screenKey: true,
  worldIsStandIns: true,
  phase: true,
  result: true,
  playerCount: true,
  chosenPlayerCount: true,
  ownerId: true,
  dozingOwnerId: true,
  isAdultInCharge: true,
  people: true,
  turns: true,
  admission: true,
  codeHidden: true,
  nameFilter: true,
  namesHandedOut: true,
  language: true,
  isWatched: true,
  random: true,
  // Saved in another form.
  game: false,
  world: false,
  displayToken: false,
  removedTokens: false,
  seats: false,
  dozers: false,
  adult: false,
  audience: false,
  hostsNames: false,
  // The new process's own.
  id: false,
  rules: false,
  mint: false,
  offer: false,
  games: false,
  isRudeName: false,
  today: false,
  logbooks: false,
  restoredAtMs: false,
  // Of the moment.
  saveFailing: false,
  deadlineMs: false,
  secondsLeft: false,
  lastCall: false,
  calledAtMs: false,
  startsInSeconds: false,
  countdown: false,
  play: false,
  pausedAtMs: false,
  pausedForMs: false,
  pausedByHost: false,
  displays: false,
  displaysGoneAtMs: false,
  applicants: false,
  ended: false,
  changed: false,
  outbox: false,
} as const satisfies Record<keyof Session, boolean>;

const SEAT_FIELDS = {
  playerId: true,
  name: true,
  heroId: true,
  shade: true,
  assists: true,
  score: true,
  bot: true,
  fillsIn: true,
  playsWith: true,
  team: true,
  turn: true,
  device: true,
  deviceNumber: true,
  mayUseThumbs: true,
  accountId: true,
  deviceKey: true,
  otherDeviceKey: true,
  // Saved in another form.
  token: false,
  handover: false,
  ready: false,
  // Of the moment.
  playing: false,
  settingUp: false,
  hint: false,
  awaySinceMs: false,
  activeAtMs: false,
  warned: false,
  input: false,
  delayMs: false,
  commands: false,
} as const satisfies Record<keyof Seat, boolean>;

type Kept<Whole, Fields> = Pick<
  Whole,
  { [Key in keyof Fields]: Fields[Key] extends true ? Key : never }[keyof Fields] & keyof Whole
>;

interface SavedSeat extends Kept<Seat, typeof SEAT_FIELDS>, Pick<Seat, "token" | "ready"> {
  handover: { token: string; leftMs: number } | null;
}

/** Every token in it is sealed. A field that a later version adds is at its default when this is restored. */
export interface SavedSession {
  version: number;
  game: string;
  world: { id: string; ownerId: string } | null;
  fields: Kept<Session, typeof SESSION_FIELDS>;
  displayToken: string;
  removedTokens: string[];
  seats: SavedSeat[];
  dozers: SavedSeat[];
  adult?: SavedSeat;
  fans: (Pick<Fan, "id" | "token" | "arrival"> & { wantsSeat: boolean })[];
  hostsNames: [string, string][];
}

function keptOf<Whole, Fields extends Record<keyof Whole, boolean>>(whole: Whole, fields: Fields): Kept<Whole, Fields> {
  const names = (Object.keys(fields) as (keyof Whole)[]).filter((name) => fields[name]);
  return Object.fromEntries(names.map((name) => [name, whole[name]])) as Kept<Whole, Fields>;
}

function saveSeat(session: Session, seat: Seat, nowMs: number): SavedSeat {
  const { token, handover, ready, playing } = seat;
  return {
    ...keptOf(seat, SEAT_FIELDS),
    token: seal(session, token),
    handover: handover && { token: seal(session, handover.token), leftMs: handover.untilMs - nowMs },
    ready: ready || playing,
  };
}

/** An audience of thousands would make each save too big. Those who wait for a seat have most to lose. */
function saveFans(session: Session): SavedSession["fans"] {
  const { queue, fans } = session.audience;
  const kept = new Set<Fan>();
  for (const group of [queue, fans.values()]) for (const fan of group) if (kept.size < MAX_FORMER_SEATS) kept.add(fan);
  return Array.from(kept, (fan) => {
    const { name, deviceKey, accountId, language } = fan.arrival;
    const arrival = { role: "phone", name, deviceKey, accountId, language } as const;
    return { id: fan.id, token: seal(session, fan.token), arrival, wantsSeat: queue.has(fan) };
  });
}

/** It shares parts with the live session, so turn it into text at once. */
export function saveSession(session: Session, nowMs: number): SavedSession {
  const { game, world } = session;
  return {
    version: SAVED_VERSION,
    game: game.id,
    world: world && { id: world.id, ownerId: world.ownerId },
    fields: keptOf(session, SESSION_FIELDS),
    displayToken: seal(session, session.displayToken),
    removedTokens: session.removedTokens.map((token) => seal(session, token)),
    seats: session.seats.map((seat) => saveSeat(session, seat, nowMs)),
    dozers: session.dozers.map((seat) => saveSeat(session, seat, nowMs)),
    ...(session.adult && { adult: saveSeat(session, session.adult, nowMs) }),
    fans: saveFans(session),
    hostsNames: [...session.hostsNames],
  };
}

function restoreSeat(session: Session, { handover, ...saved }: SavedSeat, nowMs: number): Seat {
  const seat = newSeat(session, { ...saved, awaySinceMs: saved.bot ? null : nowMs }, nowMs);
  if (handover) seat.handover = { token: handover.token, untilMs: nowMs + handover.leftMs };
  return seat;
}

/** Whatever was on the screen begins again. Outside a Cup, those who were playing are ready, which starts their game. */
function resume(session: Session, nowMs: number): void {
  const { cup, phase, result } = session;
  if (cup?.stage === "round" || cup?.stage === "card") return openCard(session, cup, nowMs);
  if (cup?.stage === "warm_up") return openPractice(session, cup, "warm_up", nowMs);
  if (phase !== "results") return enterPhase(session, "lobby", nowMs);
  enterPhase(session, "results", nowMs, isBetweenRounds(cup) ? undefined : cup ? FINALE_MS : RESULTS_MS);
  session.result = result;
}

/** Everyone is away, and comes back as after any lost connection. A party whose game is gone becomes a Cup. */
export function restoreSession(saved: SavedSession, setup: SessionSetup, nowMs: number): Session {
  const { fields, displayToken, removedTokens } = saved;
  const session = Object.assign(newSession(setup, nowMs), fields, { displayToken, removedTokens });
  session.restoredAtMs = nowMs;
  session.cup &&= { ...newCup(nowMs), ...session.cup, stageBeganAtMs: nowMs };
  if (session.cup?.clock) session.cup.clock.readAtMs = null;
  session.options = fitOptions(optionsOffered(session), session.options);
  session.hostsNames = new Map(saved.hostsNames);
  session.seats = saved.seats.map((seat) => restoreSeat(session, seat, nowMs));
  session.dozers = saved.dozers.map((seat) => restoreSeat(session, seat, nowMs));
  if (saved.adult) session.adult = restoreSeat(session, saved.adult, nowMs);
  for (const { id, token, arrival, wantsSeat } of saved.fans) {
    const fan = addFan(session.audience, id, token, arrival);
    setWantsSeat(session.audience, fan, wantsSeat);
    session.audience.away.set(fan, nowMs);
  }
  resume(session, nowMs);
  if (session.game.id !== saved.game && !session.cup) chooseCup(session, nowMs);
  return session;
}

/** Changes when something has been gained or lost that people would miss, so that its save need not wait. */
export function stakesOf({ seats, cup }: Session): string {
  return `${seats.filter(isPerson).length} ${seats.reduce((sum, { score }) => sum + score, 0)} ${cup?.roundsScored}`;
}
