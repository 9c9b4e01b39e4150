/** What it takes for Romp's fake players to play against a baseline, which has its own messages and no game. */
import { FakeBody, type Send } from "../../packages/server/src/cli/fakes/fake-body.ts";
import { dashBot } from "../../packages/shared/src/games/dash/bot.ts";
import { type Racer, Simulation } from "../../packages/shared/src/games/dash/simulation.ts";
import type { HeroId } from "../../packages/shared/src/heroes.ts";
import { AT_REST } from "../../packages/shared/src/input/input-state.ts";
import { type Held, isEdge } from "../../packages/shared/src/input/pacing.ts";

const BEAT_MS = 100;

export interface Player {
  heroId: HeroId;
  intensity: number;
  body: FakeBody;
}

/** Sends a message for each held state: running at 10 Hz, and the lane and a plank on change and at 5 Hz. */
function baselineBody(send: Send): FakeBody {
  let before: Held = AT_REST;
  let beats = 0;
  return new FakeBody((type, data) => {
    if (type !== "phone:input") return send(type, data);
    const held: Held = { ...AT_REST, ...data };
    const { intensity, lane, plank } = held;
    const isBeat = !isEdge(held, { held: before, atMs: 0 });
    const isSlowBeat = isBeat && beats++ % 2 === 0;
    if (intensity !== before.intensity || (isBeat && intensity > 0)) send("phone:running_state", { intensity });
    if (lane !== before.lane || isSlowBeat) send("phone:lane_position", { lane });
    if (plank !== before.plank || (isSlowBeat && plank)) send("phone:plank_state", { active: plank });
    before = held;
  }, BEAT_MS);
}

/** Each server gets its own clients' messages. Only Romp's welcome asks for `phone:input`, by giving its heartbeat. */
export function bodyFor(welcome: object | undefined, send: Send): FakeBody {
  const { heartbeatMs } = welcome as { heartbeatMs?: number };
  return heartbeatMs ? new FakeBody(send, heartbeatMs) : baselineBody(send);
}

/** Works out a race by Dash's rules, and gives each player its cues when Romp would have sent them. */
export function playCues(players: readonly Player[], seed: number): void {
  const racers = players.map(
    ({ heroId, intensity }): Racer => ({
      heroId,
      driver: (race, playerId) =>
        dashBot(race, playerId, { intensity: [intensity, intensity], leadMs: 300, missChance: 0, coinChance: 0 }, seed),
    }),
  );
  const simulation = new Simulation(seed, "normal", racers);
  simulation.onEvent = (event) => {
    if (event.type !== "cue") return;
    setTimeout(() => players[Number(event.playerId)]?.body.react(event), simulation.race.timeMs);
  };
  simulation.finish();
}
