import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { anyMessage, fillBlanks } from "../../test/any-message.ts";
import { ClockTable } from "../../test/clock-table.ts";
import { brokenPromises, thoseBroken } from "../../test/promises.ts";
import { newWorld, refusalOf, Table } from "../../test/table.ts";
import { GAME_IDS, GAMES, gameById } from "../games/registry.ts";
import { LONGEST_MS } from "../games/tug/tug.ts";
import { CLIENT_MESSAGES, parseClientMessage } from "../protocol/client-messages.ts";
import { CUP } from "../protocol/cup.ts";
import { changeAccount, requireControls } from "./dispatch.ts";

/** Entry messages come before a session, and a ping, an echo or a question about profiles never gets to one. The server's fuzz test sends those. */
const MESSAGES = [...CLIENT_MESSAGES.values()].filter(
  ({ kind, type }) => kind !== "entry" && kind !== "profile" && type !== "ping" && type !== "delay:echo",
);
const ROLES = ["owner", "stand-in", "guest", "applicant", "display", "watcher", "fan", "adult"];
const IN_CONTROL = ["owner", "stand-in", "display", "adult"];
const OWNERS_ALONE = ["transfer_host", "save_room", "set_in_charge"];
const SEATED = ["owner", "stand-in", "guest"];

const nth = (list, n) => list[n % list.length];
const worldFor = (game) => (gameById(game).save ? newWorld() : null);

/** Everyone who has a connection, as `{ id, role }`. */
function membersOf({ lobby, session }) {
  const { fans, away } = session.audience;
  const roleOf = (id) => (id === lobby.ownerId ? "owner" : id === lobby.hostId ? "stand-in" : "guest");
  return [
    ...lobby.slots.filter((it) => it.connected && !it.bot).map(({ playerId: id }) => ({ id, role: roleOf(id) })),
    ...lobby.applicants.map(({ playerId: id }) => ({ id, role: "applicant" })),
    ...[...fans.values()].filter((fan) => !away.has(fan)).map(({ id }) => ({ id, role: "fan" })),
    ...(session.adult?.awaySinceMs === null ? [{ id: session.adult.playerId, role: "adult" }] : []),
    ...session.displays.map(({ id, isCreator }) => ({ id, role: isCreator ? "display" : "watcher" })),
  ];
}

const peopleAt = ({ session }) => session.seats.filter(({ bot }) => !bot).map(({ playerId }) => playerId);

const EVENTS = {
  join: (table, n) =>
    table.join({ deviceKey: `device${n % 9}`, accountId: nth([undefined, "owner", "friend"], n >> 2) }),
  spectate: (table, n) =>
    table.join({ audience: true, wantsSeat: nth([undefined, true, false], n >> 4), deviceKey: `device${n % 13}` }),
  watch: (table) => table.watch(),
  openDisplay: (table) => table.openDisplay(),
  comeBack: (table, n) => peopleAt(table).length > 0 && table.comeBack(nth(peopleAt(table), n)),
  drop: (table, n) => table.drop(nth(membersOf(table), n)?.id),
  allReady: (table) => table.ready(...membersOf(table).flatMap(({ id, role }) => (SEATED.includes(role) ? id : []))),
  play: (table, n) => table.run(nth([33, 100, 400], n)),
  wait: (table, n) => table.jump(nth([1000, 3000, 3000, 8000, 8000, 21_000, 61_000, 301_000, 850_000], n)),
  skip: (table) => table.send(table.display, "skip_game"),
  // Of the games, only this one ends soon enough to be played out hundreds of times.
  playOut: (table) => table.lobby.game === "tug" && table.lobby.phase === "playing" && table.run(LONGEST_MS),
};

/** Does what the server does with a message. Gives the code of the refusal, if any. */
function deliver(table, id, { kind, type, data }) {
  if (kind !== "other") return table.send(id, type, data);
  return refusalOf(() => {
    if (type === "leave") return table.leave(id);
    if (type === "set_account")
      return changeAccount(table.session, id, data.accountToken ? "owner" : null, table.nowMs);
    requireControls(table.session, id, table.nowMs);
    if (type === "select_game") table.choose(id, data.game, worldFor(data.game));
  });
}

function rolesFor({ kind, type, data }, { ownerId, roomName }) {
  if (type === "set_in_charge" && roomName) return ["display", "adult"];
  if (OWNERS_ALONE.includes(type) || (type === "kick_player" && data.playerId === ownerId))
    return ["owner", "display", "adult"];
  if (type === "set_account") return [...SEATED, "adult"];
  if (kind === "host" || type === "select_game" || type === "share_home") return IN_CONTROL;
  if (kind === "audience") return ["fan"];
  if (type === "vote_game") return [...SEATED, "fan"];
  return type === "leave" ? ROLES : SEATED;
}

/** Even a refused message shows that its sender is not idle. */
const apartFromIdle = (lobby) => ({ ...lobby, slots: lobby.slots.map((slot) => ({ ...slot, idle: false })) });

function send(table, { message, n }, seen) {
  const { lobby } = table;
  // The audience may send so little that an equal share of the messages would be mostly refusals.
  const members = membersOf(table).filter(({ role }) => role !== "fan" || message.kind === "audience" || n < 250);
  const role = nth([...new Set(members.map((it) => it.role))], n);
  if (!role) return [];
  const { id } = nth(
    members.filter((it) => it.role === role),
    n >> 3,
  );
  const { kind, type } = message;
  const data = fillBlanks(message.data, lobby);
  seen.sent++;
  if (refusalOf(() => parseClientMessage(type, data))) return [];
  seen.valid++;
  seen.senders.add(`${type} from ${role}`);
  const refusal = deliver(table, id, { kind, type, data });
  if (!refusal) seen.obeyed.push(type);
  const allowed = rolesFor({ kind, type, data }, lobby);
  return thoseBroken({
    "the wrong role was obeyed": !refusal && !allowed.includes(role),
    "the right role was turned away": refusal === "NOT_HOST" && allowed.includes(role),
    "a refusal changed the lobby": refusal && !isDeepStrictEqual(apartFromIdle(lobby), apartFromIdle(table.lobby)),
  });
}

/** Empties the outbox, as the server does. Gives a check that the server would hear of all that happens from here. */
function watchNotices(table) {
  const { session, lobby } = table;
  const before = membersOf(table);
  Object.assign(session, { changed: false, outbox: [] });
  const isTold = (kind, id) => table.notices(kind).some((notice) => notice.id === id);
  const inside = (members) => members.filter(({ role }) => role !== "applicant").map(({ id }) => id);
  return ({ name }) => {
    const after = membersOf(table);
    const said = session.outbox.filter(({ message, to }) => !(message?.type === "handover" && to.id));
    return thoseBroken({
      "the lobby changed unannounced": !session.changed && !isDeepStrictEqual(lobby, table.lobby),
      "someone got in with no welcome": inside(after).some(
        (id) => !inside(before).includes(id) && !isTold("welcome", id),
      ),
      "someone was put out with their socket open":
        name !== "drop" && before.some(({ id }) => !after.some((it) => it.id === id) && !isTold("close", id)),
      "someone is both seated and in the audience": session.seats.some((it) => session.audience.fans.has(it.playerId)),
      "a token was given away": /token\d/.test(JSON.stringify([table.lobby, said])),
    });
  };
}

/** A party that is already going, since random messages alone would seldom get one that far. */
function openTable({ game, people, started, voting, asking, ownerAway, group }) {
  const table = new Table({ game: gameById(game), world: worldFor(game), isCup: game === CUP });
  const [owner] = started ? table.start(people) : Array.from({ length: people }, () => table.join());
  if (voting) table.send(table.display, "skip_game");
  if (group === "turns") table.send(table.display, "add_people", { names: ["Ivy", "Max", "Leo", "Zoe", "Sam"] });
  if (group === "adult")
    table.send(table.display, "set_in_charge", { inCharge: "phone", playerId: table.join({ evenMidGame: true }) });
  table.watch();
  table.join({ audience: true });
  if (asking) {
    table.send(table.display, "set_admission", { admission: "ask" });
    table.watch();
    refusalOf(table.join);
  }
  if (ownerAway) table.drop(owner);
  return table;
}

const opening = fc.record({
  game: fc.oneof(fc.constantFrom(...GAME_IDS), fc.constantFrom("tug", "island", CUP)),
  people: fc.integer({ min: 1, max: 5 }),
  started: fc.boolean(),
  voting: fc.boolean(),
  asking: fc.boolean(),
  ownerAway: fc.boolean(),
  group: fc.constantFrom(null, null, "turns", "adult"),
});
/** Few moments obey these, so they are sent more often. Otherwise each message added to the protocol crowds them out. */
const SELDOM_OBEYED = MESSAGES.filter(
  ({ kind, type }) => kind === "game" || /^(vote_|skip_|next_|set_option)/.test(type),
);
const step = fc.oneof(
  { weight: 2, arbitrary: fc.record({ message: anyMessage([...MESSAGES, ...SELDOM_OBEYED]), n: fc.nat(999) }) },
  fc.record({ name: fc.constantFrom(...Object.keys(EVENTS)), n: fc.nat(999) }),
);

const nothingSeen = () => ({ sent: 0, valid: 0, obeyed: [], senders: new Set(), phases: new Set() });

function takeSteps(table, steps, seen) {
  for (const it of steps) {
    if (table.session.ended) break;
    const untold = watchNotices(table);
    if (it.message) expect(send(table, it, seen)).toEqual([]);
    else refusalOf(() => EVENTS[it.name](table, it.n));
    expect([...untold(it), ...brokenPromises(table)]).toEqual([]);
    seen.phases
      .add(table.session.phase)
      .add(`${table.session.game.id} ${table.session.phase}`)
      .add(table.lobby.cup?.stage);
  }
}

test("no run of messages from every role, amid arrivals, drops and waits, breaks the session", async () => {
  const seen = nothingSeen();
  await fc.assert(
    fc.property(opening, fc.array(step, { maxLength: 150, size: "max" }), (setup, steps) => {
      takeSteps(openTable(setup), steps, seen);
    }),
    { seed: 11, numRuns: 250 },
  );

  const types = MESSAGES.map(({ type }) => type);
  expect(seen.valid / seen.sent).toBeGreaterThan(0.8);
  expect(seen.obeyed.length / seen.sent).toBeGreaterThan(0.15);
  expect(new Set(seen.obeyed)).toEqual(new Set(types));
  expect(seen.senders).toEqual(new Set(types.flatMap((type) => ROLES.map((role) => `${type} from ${role}`))));
  expect([...seen.phases]).toEqual(
    expect.arrayContaining(["countdown", "results", "vote", "card", ...GAMES.map(({ id }) => `${id} playing`)]),
  );
});

test("nor does one break a Cup by the clock", async () => {
  const seen = nothingSeen();
  const plan = fc.record({ minutes: fc.constantFrom(5, 45), bodiesOnly: fc.boolean(), together: fc.boolean() });
  const lateMs = fc.constantFrom(0, 40_000, 200_000, 260_000);
  await fc.assert(
    fc.property(
      plan,
      fc.nat(10),
      lateMs,
      fc.array(step, { maxLength: 150, size: "max" }),
      (plan, people, ms, steps) => {
        const table = new ClockTable({ plan, people });
        table.host("start_game");
        table.jump(ms);
        takeSteps(table, steps, seen);
      },
    ),
    { seed: 11, numRuns: 80 },
  );
  expect([...seen.phases]).toEqual(expect.arrayContaining(["warm_up", "card", "round", "rest", "cool_down", "finale"]));
});
