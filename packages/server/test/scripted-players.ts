/** Players who know only what their screen has been sent, and answer each cue after a time of their own. */
import { buildCourse, LANES } from "@romp/shared/games/dash/course";
import { beatAt } from "@romp/shared/games/parade/chart";
import { BURST_BEATS } from "@romp/shared/games/parade/rules";
import { STAR_LINE } from "@romp/shared/games/shape-wall/walls";
import type { TestClient } from "./clients.ts";

export const PACES = ["quick", "slow"] as const;
type Pace = (typeof PACES)[number];

interface Senses {
  timeMs: number;
  row;
  shown;
  round;
  scene;
  /** How long after its `cue`-th cue this player moves: spread evenly over the range for their pace. */
  lateMs(cue: number, ranges: Record<Pace, [number, number]>): number;
  hold(held: object): void;
  /** Sends it the first time that it is asked for with this key. */
  once(key: string, type: string, data?: object): void;
}

/** The slow pace is a body before a camera, which uses up most of what each game forgives. */
export const SCRIPTS: Record<string, () => (senses: Senses) => void> = {
  dash() {
    let course;
    let lane = 0;
    const reachedAtMs = [];
    return ({ timeMs, row, scene, lateMs, hold, once }) => {
      course ??= buildCourse(scene.seed, scene.difficulty);
      // Half a second before it, at this script's speed.
      while (course.obstacles[reachedAtMs.length]?.atM <= row.distance + 3.5) reachedAtMs.push(timeMs);
      const index = reachedAtMs.length - 1;
      const { kind, lanes } = course.obstacles[index] ?? {};
      if (timeMs >= reachedAtMs[index] + lateMs(index, { quick: [100, 400], slow: [400, 650] })) {
        if (kind !== "wall") once(`${index}`, kind === "hurdle" ? "phone:jump" : "phone:duck");
        else if (lanes.includes(lane)) lane = LANES.find((open) => !lanes.includes(open));
      }
      const plank = course.gorges.some(({ fromM, toM }) => row.distance > fromM - 3 && row.distance < toM);
      hold({ intensity: 0.75, lane, plank });
    };
  },
  statues() {
    let turns = 0;
    let seen = { gaze: "away", fromMs: 0 };
    let runs = true;
    return ({ timeMs, shown, lateMs, hold }) => {
      if (shown.gaze !== seen.gaze && shown.gaze !== "looking") [seen, turns] = [shown, turns + 1];
      if (timeMs >= seen.fromMs + lateMs(turns, { quick: [300, 600], slow: [700, 1000] })) runs = seen.gaze === "away";
      hold({ intensity: runs ? 0.7 : 0 });
    };
  },
  "shape-wall":
    () =>
    ({ timeMs, shown, round, lateMs, hold, once }) => {
      if (round.stage !== "coming") return;
      const pastStarMs = timeMs - round.fromMs - STAR_LINE * shown.travelMs;
      if (pastStarMs >= lateMs(round.index, { quick: [-400, -100], slow: [-50, 250] })) hold({ arms: shown.arms });
      const pastWallMs = timeMs - round.fromMs - shown.travelMs;
      if (shown.isLow && pastWallMs >= lateMs(round.index, { quick: [-400, -100], slow: [-50, 250] }))
        once(`${round.index}`, "phone:duck");
    },
  skipping() {
    const passes = [];
    return ({ timeMs, shown: { pass }, lateMs, once }) => {
      if (pass && pass.atMs !== passes.at(-1)?.atMs) passes.push(pass);
      for (const [index, { atMs, move }] of passes.entries())
        if (timeMs >= atMs + lateMs(index, { quick: [-250, 0], slow: [-50, 150] })) once(`${index}`, `phone:${move}`);
    };
  },
  copycat() {
    const gongs = [];
    return ({ timeMs, shown: { struck, tiles }, round, lateMs, once }) => {
      if (struck !== null) gongs[struck] = tiles[struck];
      if (round.stage !== "copy") return;
      const answer = gongs.slice(0, tiles.length);
      if (round.index === round.count - 1) answer.reverse();
      const lastMs = round.untilMs + lateMs(round.index, { quick: [-2500, -1500], slow: [-400, -100] });
      for (const [place, index] of answer.entries()) {
        const dueMs = round.fromMs + ((lastMs - round.fromMs) * (place + 1)) / answer.length;
        if (timeMs >= dueMs) once(`${round.index} ${place}`, "phone:choice", { index });
      }
    };
  },
  parade:
    () =>
    ({ timeMs, shown, lateMs, once }) => {
      for (const { beat, look } of shown) {
        const now = beatAt(timeMs - lateMs(beat, { quick: [0, 100], slow: [300, 400] }));
        if (now < beat || now > beat + BURST_BEATS) continue;
        if (look === "jump" || look === "duck") once(`${beat}`, `phone:${look}`);
        else once(`${beat}`, "phone:input", { lane: look === "left" ? -1 : 1 });
      }
    },
};

const GOLDEN = 0.618;
const HEARTBEAT_MS = 200;

/** Gives a function to call as time passes, which has the player act on whatever has arrived. */
export function scriptedPlayer(game: string, pace: Pace, phone: TestClient, screen: TestClient): () => void {
  const script = SCRIPTS[game]();
  const done = new Set();
  const latest = {};
  let sent = { json: "", atMs: 0 };
  return () => {
    for (const { type, data } of screen.heard.splice(0)) {
      latest[type] = data;
      if (type === "delay:probe") screen.send("delay:echo", data);
    }
    const { "game:state": frame, "game:view": view, "game:scene": scene } = latest;
    if (!frame || screen.lobby.phase !== "playing") return;
    const { timeMs } = frame;
    script({
      ...view?.view,
      timeMs,
      scene: scene.scene,
      row: frame.players.find(({ playerId }) => playerId === phone.id),
      lateMs(cue, { [pace]: [least, most] }) {
        return least + (most - least) * ((cue * GOLDEN) % 1);
      },
      hold(held) {
        const json = JSON.stringify(held);
        if (json === sent.json && timeMs < sent.atMs + HEARTBEAT_MS) return;
        sent = { json, atMs: timeMs };
        phone.send("phone:input", held);
      },
      once(key, type, data) {
        if (!done.has(key)) phone.send(type, data);
        done.add(key);
      },
    });
  };
}
