import { once } from "node:events";
import type { DashEvent } from "../../packages/shared/src/games/dash/view.ts";
import type { HeroId } from "../../packages/shared/src/heroes.ts";
import type { ServerMessage } from "../../packages/shared/src/protocol/server-messages.ts";

const HEARTBEAT_MS = 100;
const MOVE_AHEAD_MS = 300;

export interface RacingPhone {
  send(type: string, data?: object): void;
  close(): void;
}

/** A seat at /ws that runs at a steady pace and answers Dash's cues. Bots would not do, since they get no pane. */
export async function joinRacingPhone(
  url: string,
  sessionCode: string,
  heroId: HeroId,
  intensity: number,
): Promise<RacingPhone> {
  const socket = new WebSocket(`${url.replace(/^http/, "ws")}/ws`);
  const send = (type: string, data = {}): void => socket.send(JSON.stringify({ type, data }));
  const joined = Promise.withResolvers<void>();
  let isPlanking = false;

  function answer({ kind, lanes, inMs }: Extract<DashEvent, { type: "cue" }>): void {
    if (kind === "gorge" || kind === "landed") isPlanking = kind === "gorge";
    else if (kind === "wall")
      send("phone:lane_position", { lane: ([0, -1, 1] as const).find((lane) => !lanes.includes(lane)) });
    else setTimeout(() => send(kind === "hurdle" ? "phone:jump" : "phone:duck"), Math.max(0, inMs - MOVE_AHEAD_MS));
  }

  socket.addEventListener("message", (frame) => {
    const { type, data }: ServerMessage = JSON.parse(frame.data);
    if (type === "session:joined") joined.resolve();
    if (type === "error") joined.reject(new Error(data.message));
    if (type === "game:over") isPlanking = false;
    if (type === "game:event" && data.type === "cue") answer(data as Extract<DashEvent, { type: "cue" }>);
  });
  await once(socket, "open");
  send("phone:join", { sessionCode });
  await joined.promise;
  send("select_hero", { heroId });
  const heartbeat = setInterval(() => {
    send("phone:running_state", { intensity });
    if (isPlanking) send("phone:plank_state", { active: true });
  }, HEARTBEAT_MS);
  return {
    send,
    close(): void {
      clearInterval(heartbeat);
      socket.close();
    },
  };
}
