/** The players on the stage, through each part of an act. */
import { armsOf, isBlackout, isLit, SAMPLE_MS, UNSEEN } from "@romp/shared/games/odd-one-out/evidence";
import type oddOneOut from "@romp/shared/games/odd-one-out/rules";
import { armsMove, lineUp, type NowOf, type Point, type Stage } from "../../kit/index.ts";
import { bubble, cage, envelope, eyes, lens, loot, mask, SET } from "./art.ts";

export type Now = NowOf<typeof oddOneOut>;
type Player = Now["players"][number];
type Spot = Point & { size: number };

/** The replay loops over the start of the posing, where the copying happens. */
export const REPLAY_MS = 4500;
const BANNER_FOOT_Y = 156;

export const spotOf = (seat: number, seats: number): Spot => lineUp(seat, seats, { y: 492, width: 1120 });
export const replayMs = ({ timeMs, round }: Now): number => Math.max(0, timeMs - round.fromMs) % REPLAY_MS;
const eased = (share: number): number => 1 - (1 - Math.min(1, Math.max(0, share))) ** 2;

export function isDark({ round: { index, stage } }: Now): boolean {
  return isBlackout(index) && (stage === "peek" || stage === "pose" || stage === "vote");
}

/** A beam also hunts along the suspects while the drum rolls, and comes to rest on the bluffer. */
function isInBeam({ seat }: Player, now: Now): boolean {
  const { round, view, timeMs } = now;
  const elapsedMs = Math.max(0, timeMs - round.fromMs);
  if (view.truth) return seat === view.truth.bluffer && now.overForMs === null;
  if (round.stage === "accuse") return view.suspects[Math.floor(elapsedMs / 400) % view.suspects.length]?.seat === seat;
  return isDark(now) && isLit(round.index, seat, round.stage === "vote" ? replayMs(now) : elapsedMs);
}

function drawBeam(stage: Stage, { x, y, size }: Spot, isOpaque: boolean): void {
  const half = 0.46 * size;
  const pool = Array.from({ length: 9 }, (_, step) => (step * Math.PI) / 8).map((turn) => ({
    x: x + half * Math.cos(turn),
    y: y + 20 * Math.sin(turn),
  }));
  const lamp = [-14, 14].map((side) => ({ x: x + side, y: SET.top }));
  stage.shape([...lamp, ...pool], isOpaque ? { color: "#f7e3a1" } : { color: "#fff6c8", alpha: 0.5 });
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
  // In the vote the trace moves them, so that an arm which points at a suspect is not shown to the room.
  const trace = view.traces.find(({ seat }) => seat === player.seat)?.trace;
  return { move: trace ? armsMove(armsOf(trace[Math.floor(replayMs(now) / SAMPLE_MS)] ?? UNSEEN)) : "idle" };
}

/** Those who voted for a suspect gather over their head. */
function drawAccusers(stage: Stage, { seat }: Player, { x, y, size }: Spot, now: Now): void {
  const accusers = now.players.filter((other) =>
    now.view.votes.some((cast) => cast.seat === other.seat && cast.vote === seat),
  );
  if (accusers.length === 0) return;
  const rows = Math.ceil(accusers.length / 2);
  const grown = now.round.stage === "accuse" ? eased((now.timeMs - now.round.fromMs) / 300) : 1;
  const tipY = y - 0.94 * size;
  const scale = grown * Math.min(1.2, size / 140, (tipY - BANNER_FOOT_Y) / (26 + 58 * rows));
  stage.put(bubble, { x, y: tipY, scale, variant: rows });
  for (const [index, { heroId }] of accusers.entries()) {
    const isAlone = index === accusers.length - 1 && index % 2 === 0;
    const at = {
      x: x + scale * (isAlone ? 0 : 56 * (index % 2) - 28),
      y: tipY - scale * (23 + 58 * Math.floor(index / 2)),
    };
    stage.hero(heroId, { ...at, size: 72 * scale, move: "idle", phase: 0, shadow: false });
  }
}

function drawUnmasking(stage: Stage, { x, y, size }: Spot, { view, timeMs, round }: Now): void {
  const arrived = eased((timeMs - round.fromMs) / 250);
  const scale = size / 230;
  if (view.truth?.verdict === "escaped")
    stage.put(loot, { x: x + 0.42 * size, y: y - 36 * scale, scale: scale * arrived });
  else stage.put(cage, { x, y: y - 400 * (1 - arrived), scale });
  stage.put(mask, { x: x - 0.36 * size, y: y - 0.84 * size, angle: -0.4, scale: 0.8 * scale * (2 - arrived) });
}

export function drawCast(stage: Stage, now: Now): void {
  const { players, seats, view, round, timeMs, overForMs, since } = now;
  for (const player of players) if (isInBeam(player, now)) drawBeam(stage, spotOf(player.seat, seats), isDark(now));
  for (const player of players) {
    const spot = spotOf(player.seat, seats);
    const { x, y, size } = spot;
    const isCleared = !view.truth && view.suspects.length > 0 && !view.suspects.some(({ id }) => id === player.id);
    const standing = { ...spot, badge: player.points, ...(isCleared && { size: 0.72 * size }) };
    if (isDark(now) && !isInBeam(player, now)) {
      stage.hero(player, { ...standing, move: "idle", alpha: 0.16 });
      stage.put(eyes, { x, y: y - 0.58 * standing.size, scale: standing.size / 190 });
    } else stage.hero(player, { ...standing, ...actingOf(player, now), alpha: isCleared ? 0.55 : 1 });

    const overhead = { x, y: y - standing.size - 22 };
    if (round.stage === "peek") {
      const flutter = stage.isCalm ? 0 : 0.2 * Math.sin(timeMs / 260 + player.seat);
      stage.put(envelope, { x, y: overhead.y - 120 * (1 - eased((timeMs - round.fromMs) / 900)), angle: flutter });
    }
    if (round.stage === "vote" && player.hasVoted)
      stage.put(lens, { ...overhead, scale: eased(since("voted", player) / 150) });
  }
  if (overForMs !== null) return;
  for (const player of players) {
    const spot = spotOf(player.seat, seats);
    if (player.seat === view.truth?.bluffer) drawUnmasking(stage, spot, now);
    drawAccusers(stage, player, spot, now);
  }
}
