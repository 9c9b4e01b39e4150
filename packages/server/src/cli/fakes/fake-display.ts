import type { CupStatus } from "@romp/shared/protocol/cup";
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { JsonClient } from "./json-client.ts";

const ONE_SHOT_SHOWN_MS = 500;

function describe({ intensity, lane, plank }: ServerMessages["input:state"]): string {
  return `run ${intensity.toFixed(2)} lane ${String(lane).padStart(2)} plank ${plank ? "on " : "off"}`;
}

function describeCup(game: string, { round, rounds, choices }: CupStatus): string {
  return choices.length > 0 ? `Vote: ${choices.join(", ")}` : `Round ${round} of ${rounds}: ${game}`;
}

/** A display with no picture: it creates a session and shows each seat's input. It runs until the session ends. */
export async function fakeDisplay(url: string, verbose: boolean, game?: string): Promise<void> {
  const display = await JsonClient.connect(url);
  const seats = new Map<string, { name: string; input: string; oneShot: string; oneShotAtT: number }>();
  let phase = "lobby";
  let shown = "";
  // On a terminal the live line is drawn over itself, and other lines push it down.
  const redraw = process.stdout.isTTY && !verbose ? "\r\x1b[K" : "";
  const say = (line: string): void => console.log(redraw + line);

  display.on("lobby_update", ({ lobby }) => {
    if (lobby.phase !== phase) say(`Phase: ${lobby.phase}`);
    if (lobby.phase !== phase && lobby.cup) say(describeCup(lobby.game, lobby.cup));
    phase = lobby.phase;
    for (const id of seats.keys()) if (!lobby.slots.some(({ playerId }) => playerId === id)) seats.delete(id);
    for (const { playerId, name } of lobby.slots) {
      if (playerId) seats.set(playerId, { input: "", oneShot: "", oneShotAtT: 0, ...seats.get(playerId), name });
    }
  });
  display.on("phone:status", ({ playerId, connected }) => {
    say(`${seats.get(playerId)?.name ?? playerId} ${connected ? "connected" : "disconnected"}`);
  });
  display.on("input:event", ({ playerId, type, serverT }) => {
    const seat = seats.get(playerId);
    if (seat) Object.assign(seat, { oneShot: type, oneShotAtT: serverT });
    if (verbose) say(`${serverT} ${playerId} ${type}`);
  });
  display.on("input:state", (state) => {
    if (verbose) return say(`${state.serverT} ${state.playerId} ${describe(state)}`);
    const seat = seats.get(state.playerId);
    if (seat)
      seat.input = describe(state) + (state.serverT - seat.oneShotAtT < ONE_SHOT_SHOWN_MS ? ` ${seat.oneShot}` : "");
    const line = Array.from(seats.values(), ({ name, input }) => `${name}: ${input}`).join(" | ");
    if (line !== shown) process.stdout.write(redraw ? redraw + line.slice(0, process.stdout.columns - 1) : `${line}\n`);
    shown = line;
  });
  display.on("game:over", ({ standings }) => say(standings.map(({ place, name }) => `${place}. ${name}`).join("  ")));
  display.on("cup:over", ({ standings }) => {
    for (const { place, name, points, award } of standings)
      say(`Cup: ${place}. ${name}, ${points} ${award?.id ?? "(bot)"}`);
  });

  display.send("display:create_session", { game });
  const { sessionCode, joinUrl } = await display.next("session:created");
  say(`Session code: ${sessionCode}\nJoin at ${joinUrl}`);
  say(`Closed with code ${await display.closed}`);
}
