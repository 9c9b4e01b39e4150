/** The usual way: keep each player's input, and send all of it as JSON 30 times a second. It checks nothing. */
import { randomUUID } from "node:crypto";
import { send, serveParties } from "./serve-parties.ts";

const TICK_MS = 1000 / 30;
const ticks: (() => void)[] = [];

serveParties((phone, display) => {
  const state = { playerId: randomUUID().slice(0, 12), running: false, intensity: 0, lane: 0, plank: false };
  const oneShots: string[] = [];
  ticks.push(() => {
    const serverT = Math.round(performance.now());
    send(display, "input:state", { ...state, serverT });
    for (const type of oneShots.splice(0)) send(display, "input:event", { playerId: state.playerId, type, serverT });
  });
  return (frame) => {
    const { type, data } = JSON.parse(String(frame));
    if (type === "phone:running_state") Object.assign(state, { running: true, intensity: data.intensity });
    else if (type === "phone:lane_position") state.lane = data.lane;
    else if (type === "phone:plank_state") state.plank = data.active;
    else if (type === "phone:jump" || type === "phone:duck") oneShots.push(type.slice("phone:".length));
    else if (type === "ping") send(phone, "pong", { serverT: Math.round(performance.now()) });
  };
});

function tickAt(deadlineMs: number): void {
  setTimeout(() => {
    for (const tick of ticks) tick();
    tickAt(deadlineMs + TICK_MS);
  }, deadlineMs - performance.now());
}
tickAt(performance.now() + TICK_MS);
