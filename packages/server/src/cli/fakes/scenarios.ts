/** What a scripted phone can do. Each scenario throws unless the server answers as it should. */
import { setTimeout as sleep } from "node:timers/promises";
import type { DashEvent } from "@romp/shared/games/dash/view";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { cupManners } from "./cup-manners.ts";
import { FakeBody } from "./fake-body.ts";
import type { JsonClient } from "./json-client.ts";

export interface Script {
  phone: JsonClient;
  code?: string;
  intensity: number;
  /** Seconds. */
  duration?: number;
}

const DEFAULT_RUN_S = 30;
const DEFAULT_SILENCE_S = 3;
const LONGEST_WAIT_MS = 2 ** 31 - 1;

async function join({ phone, code }: Script): Promise<{ playerId: string; lobby: Lobby; body: FakeBody }> {
  if (!code) throw new Error("This scenario needs --code, the number on the display.");
  phone.send("phone:join", { sessionCode: code });
  const [{ playerId, heartbeatMs }, { lobby }] = await Promise.all([
    phone.next("session:joined"),
    phone.next("lobby_update"),
  ]);
  console.log(`Joined ${code} as ${lobby.slots.find((slot) => slot.playerId === playerId)?.name} (${playerId})`);
  return { playerId, lobby, body: new FakeBody((type, data) => phone.send(type, data), heartbeatMs) };
}

/** Joins, does `moves`, and fails on any error or close on the way. */
async function perform(script: Script, moves: (body: FakeBody) => Promise<unknown>): Promise<void> {
  const { phone } = script;
  const { body } = await join(script);
  const moved = moves(body).then(() => phone.send("ping"));
  await Promise.all([moved, phone.next("pong", LONGEST_WAIT_MS)]).finally(() => body.fallSilent());
}

const COURSE: [atS: number, move: (body: FakeBody, phone: JsonClient) => void][] = [
  [2, (body) => body.stepTo(-1)],
  [4, (_body, phone) => phone.send("phone:jump")],
  [6, (body) => body.stepTo(1)],
  [8, (_body, phone) => phone.send("phone:duck")],
  [10, (body) => body.stepTo(0)],
  [12, (body) => body.plank(true)],
  [15, (body) => body.plank(false)],
  [16, (_body, phone) => phone.send("phone:jump")],
  [18, (body) => body.fallSilent()],
];

const MALFORMED = [
  "not json",
  '{"data":{}}',
  '{"type":"no_such_type"}',
  '{"type":"phone:running_state","data":{"intensity":2}}',
  '{"type":"phone:lane_position","data":{"lane":"left"}}',
  '{"type":"phone:jump","data":{"height":3}}',
];

/** Another phone may be quicker to any of them, so each is tried in turn. */
async function takeAHero(phone: JsonClient, { heroes, slots }: Lobby): Promise<void> {
  for (const heroId of heroes.filter((hero) => !slots.some((slot) => slot.heroId === hero))) {
    phone.send("select_hero", { heroId });
    phone.send("ping");
    if (await phone.next("pong").catch(() => null)) return;
  }
}

async function play(script: Script, until: "game:over" | "cup:over"): Promise<void> {
  const { phone, intensity } = script;
  const { playerId, lobby, body } = await join(script);
  try {
    await takeAHero(phone, lobby);
    phone.send("set_ready", { ready: true });
    phone.on("game:event", (event) => body.react(event as DashEvent));
    phone.on("game_started", ({ game }) => body.play(game, intensity));
    const answerCup = cupManners((type, data) => phone.send(type, data), lobby.slots.length);
    phone.on("lobby_update", (update) => answerCup(update.lobby.cup));
    const { standings } = await phone.next(until, LONGEST_WAIT_MS);
    console.log(`Place ${standings.find((it) => it.playerId === playerId)?.place ?? "none"} of ${standings.length}`);
  } finally {
    body.fallSilent();
  }
}

export const SCENARIOS: Record<string, (script: Script) => Promise<void>> = {
  pair_only: (script) => perform(script, () => sleep((script.duration ?? DEFAULT_SILENCE_S) * 1000)),

  steady_run: (script) =>
    perform(script, (body) => {
      body.run(script.intensity);
      return sleep((script.duration ?? DEFAULT_RUN_S) * 1000);
    }),

  obstacle_course: (script) =>
    perform(script, (body) => {
      body.run(script.intensity);
      return Promise.all(COURSE.map(([atS, move]) => sleep(atS * 1000).then(() => move(body, script.phone))));
    }),

  async bad_payload({ phone }) {
    for (const frame of MALFORMED) {
      phone.socket.send(frame);
      const { code, message } = await phone.next("error");
      console.log(`${frame} → ${code}: ${message}`);
      if (code !== "INVALID_PAYLOAD") throw new Error("That should have been INVALID_PAYLOAD.");
    }
    phone.send("ping");
    await phone.next("pong");
  },

  async disconnect_mid_run(script) {
    await perform(script, async (body) => {
      body.run(script.intensity);
      await sleep((script.duration ?? 3) * 1000);
      body.fallSilent();
      console.log("Silent, with the socket open");
      await sleep(2000);
    });
    script.phone.socket.terminate();
  },

  async spam_actions(script) {
    const { phone } = script;
    await join(script);
    const codes: string[] = [];
    phone.on("error", ({ code }) => codes.push(code));
    const flood = setInterval(() => phone.send("phone:jump"), 2);
    await sleep(3000).finally(() => clearInterval(flood));
    await sleep(1000);
    phone.send("ping");
    await phone.next("pong");
    console.log(`Told ${codes.join(", ") || "nothing"}`);
    if (codes.length === 0 || codes.some((code) => code !== "RATE_LIMITED")) throw new Error("Expected RATE_LIMITED.");
  },

  play: (script) => play(script, "game:over"),
  play_cup: (script) => play(script, "cup:over"),
};
