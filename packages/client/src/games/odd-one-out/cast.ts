/** The players on the stage, through each part of an act. */
import { armsOf, isBlackout, isLit, SAMPLE_MS, UNSEEN } from "@romp/shared/games/odd-one-out/evidence";
import { armsMove, type Stage } from "../../kit/index.ts";
import { balloons, cage, envelope, gallery, mask, podium } from "./art.ts";
import { THROW_MS } from "./house.ts";
import { eased, elapsedMs, GALLERY_Y, type Now, type Player, type Spot, spotOf, stepped } from "./places.ts";
import { SET } from "./scenery.ts";

/** The replay loops over the start of the posing, where the copying happens. */
export const REPLAY_MS = 4500;
export const replayMs = (now: Now): number => elapsedMs(now) % REPLAY_MS;

export function isDark({ round: { index, stage } }: Now): boolean {
  return isBlackout(index) && (stage === "peek" || stage === "pose" || stage === "vote");
}

/** A beam also hunts along the suspects while the drum rolls, and comes to rest on the bluffer. */
function isInBeam({ seat, leads }: Player, now: Now): boolean {
  const { round, view } = now;
  if (now.overForMs !== null) return leads;
  if (view.truth) return seat === view.truth.bluffer;
  if (round.stage === "accuse")
    return view.suspects[Math.floor(elapsedMs(now) / 400) % view.suspects.length]?.seat === seat;
  return isDark(now) && isLit(round.index, seat, round.stage === "vote" ? replayMs(now) : elapsedMs(now));
}

function drawBeam(stage: Stage, { x, y, size }: Spot): void {
  const half = 0.5 * size;
  const pool = Array.from({ length: 9 }, (_, step) => (step * Math.PI) / 8).map((turn) => ({
    x: x + half * Math.cos(turn),
    y: y + 20 * Math.sin(turn),
  }));
  const lamp = [-14, 14].map((side) => ({ x: x + side, y: SET.top }));
  stage.shape([...lamp, ...pool], { color: "#fff0b0" });
}

function actingOf(player: Player, now: Now): Pick<Parameters<Stage["hero"]>[1], "move"> {
  const { view, round, overForMs } = now;
  if (overForMs !== null || round.stage === "peek" || round.stage === "pose") return {};
  if (view.truth) {
    const isBluffer = player.seat === view.truth.bluffer;
    if (isBluffer) return { move: view.truth.verdict === "escaped" ? "cheer" : "stumble" };
    const isRight = view.votes.some(({ seat, vote }) => seat === player.seat && vote === view.truth?.bluffer);
    return { move: isRight ? "cheer" : "idle" };
  }
  if (round.stage === "accuse")
    return {
      move: view.votes.some(({ vote }) => vote === player.seat) && elapsedMs(now) > THROW_MS ? "stumble" : "idle",
    };
  // In the vote the trace moves them, so that an arm which points at a suspect is not shown to the room.
  const trace = view.traces.find(({ seat }) => seat === player.seat)?.trace;
  return { move: trace ? armsMove(armsOf(trace[Math.floor(replayMs(now) / SAMPLE_MS)] ?? UNSEEN)) : "idle" };
}

/** In the mask at last: behind bars, or floating off. */
function drawBluffer(stage: Stage, player: Player, spot: Spot, now: Now): void {
  const { x, y, size } = spot;
  const arrived = eased(elapsedMs(now) / 250);
  const scale = size / 230;
  const isFree = now.view.truth?.verdict === "escaped";
  const lift = isFree ? 70 * eased(elapsedMs(now) / 1500) : 0;
  if (isFree) stage.put(balloons, { x: x + 0.3 * size, y: y - lift - 0.5 * size, angle: 0.3, scale: scale * arrived });
  stage.hero(player, { ...spot, ...actingOf(player, now), lift, badge: player.points });
  if (!isFree) stage.put(cage, { x, y: y - 400 * (1 - arrived), scale });
  stage.put(mask, { x, y: y - lift - 0.55 * size, angle: -0.1, scale: scale * (2 - arrived) });
}

export function drawCast(stage: Stage, now: Now): void {
  const { players, view, round, timeMs, overForMs } = now;
  const cast = players.map((player) => ({ player, spot: spotOf(player, now) }));
  const isLighting = !stage.isCalm || round.stage !== "accuse";
  for (const { player, spot } of cast) if (isLighting && isInBeam(player, now)) drawBeam(stage, spot);
  if (overForMs === null && view.suspects.length > 0 && players.length > view.suspects.length)
    stage.put(gallery, { x: 640, y: GALLERY_Y * stepped(now) });
  for (const { player, spot } of cast.sort((one, other) => one.spot.size - other.spot.size)) {
    const standing = { ...spot, badge: player.points };
    if (overForMs !== null && player.leads) stage.put(podium, { x: spot.x, y: spot.y, scale: spot.size / 280 });
    if (overForMs === null && player.seat === view.truth?.bluffer) drawBluffer(stage, player, spot, now);
    else if (isDark(now) && !isInBeam(player, now)) stage.hero(player, { ...standing, move: "idle", alpha: 0.3 });
    else stage.hero(player, { ...standing, ...actingOf(player, now) });
    if (round.stage !== "peek") continue;
    const flutter = stage.isCalm ? 0 : 0.2 * Math.sin(timeMs / 260 + player.seat);
    const y = spot.y - 0.22 * spot.size - 320 * (1 - eased(elapsedMs(now) / 900));
    stage.put(envelope, { x: spot.x, y, angle: flutter, scale: spot.size / 230 });
  }
}
