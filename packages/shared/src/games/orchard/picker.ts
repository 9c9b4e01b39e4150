/** A player: how they walk, jump and jostle. */
import { clamp, type Seated } from "../../kit/index.ts";
import { FIELD } from "./crop.ts";

export const WALK_SPEED = 440;
/** Hopping about is slow, or it would be the way to dodge every wasp and be first to every fruit. */
const AIR_SHARE = 0.45;
const GRIP_PER_S = 12;
export const JUMP_MS = 800;
const JUMP_HEIGHT = 105;
export const SHOVE = { reach: 135, speed: 820, reelMs: 550, rechargeMs: 1800, safeMs: 1300 } as const;
/** Someone who has been shoved can still shove back for this long, so the quicker thumb does not win every scuffle. */
const ANSWER_MS = 350;
const REEL_DRAG_PER_S = 3.5;
/** Two who stand closer than this ease apart, more slowly than they walk, so nobody can be penned in. */
const ELBOW_ROOM = 90;
const ELBOW_SPEED = 150;

export const newPicker = (x: number) => ({
  x,
  speed: 0,
  lift: 0,
  points: 0,
  state: "standing" as "standing" | "walking" | "shoved" | "stung" | "asleep",
  canShove: true,
  jumpedMs: -JUMP_MS,
  shovedAtMs: -SHOVE.safeMs,
  /** Where they stood at the time. */
  shovedAtX: x,
  rechargedMs: 0,
  reelsUntilMs: 0,
  /** Someone who does nothing dozes off, and catches nothing. This is before the first fruit falls. */
  dozesMs: 2400,
  /** When the wasp that has reached them will sting, unless they jump. */
  stingMs: null as number | null,
  /** The last wasp to reach them, by when it flew. */
  metWaspMs: 0,
});
export type Picker = ReturnType<typeof newPicker> & Seated<"aim" | "jump" | "duck">;

export const isAirborne = ({ jumpedMs }: Picker, timeMs: number): boolean => timeMs < jumpedMs + JUMP_MS;
export const isAble = ({ state }: Picker): boolean => state === "standing" || state === "walking";
export const isAnswering = ({ shovedAtMs }: Picker, timeMs: number): boolean => timeMs <= shovedAtMs + ANSWER_MS;

/** Everyone's elbowing is measured before anyone moves, so the order of seats favours nobody. */
export function moveAll(players: readonly Picker[], timeMs: number, dtS: number): void {
  const elbows = players.map(({ x }) =>
    players.reduce((sum, other) => sum + (Math.abs(x - other.x) < ELBOW_ROOM ? Math.sign(x - other.x) : 0), 0),
  );
  players.forEach((player, index) => {
    const isReeling = timeMs < player.reelsUntilMs;
    const pace = WALK_SPEED * (isAirborne(player, timeMs) ? AIR_SHARE : 1);
    // Most of a push is full speed, for a lean that falls short and for a keyboard's diagonal.
    const wanted = isReeling ? 0 : pace * clamp(1.3 * player.input.aim.x, -1, 1);
    player.speed += (wanted - player.speed) * Math.min(1, (isReeling ? REEL_DRAG_PER_S : GRIP_PER_S) * dtS);
    const elbow = ELBOW_SPEED * Math.sign(elbows[index] ?? 0);
    player.x = clamp(player.x + (player.speed + elbow) * dtS, FIELD.left, FIELD.right);
    const flight = Math.min(1, (timeMs - player.jumpedMs) / JUMP_MS);
    player.lift = 4 * JUMP_HEIGHT * flight * (1 - flight);
    if (!isReeling) player.state = timeMs > player.dozesMs ? "asleep" : Math.abs(wanted) > 60 ? "walking" : "standing";
  });
}

/** Sends the shovers' neighbours flying, and returns them. Two who shove each other at once both go. */
export function shoveAll(shovers: readonly Picker[], players: readonly Picker[], timeMs: number): Picker[] {
  const pushes = shovers.map((one) => ({ one, x: isAnswering(one, timeMs) ? one.shovedAtX : one.x }));
  return players.filter((victim) => {
    const near = pushes.filter(({ one, x }) => one !== victim && Math.abs(x - victim.x) < SHOVE.reach);
    if (near.length === 0 || timeMs < victim.shovedAtMs + SHOVE.safeMs) return false;
    const away = Math.sign(near.reduce((sum, { x }) => sum + victim.x - x, 0)) || Math.sign(640 - victim.x);
    Object.assign(victim, { state: "shoved", speed: away * SHOVE.speed, shovedAtMs: timeMs, shovedAtX: victim.x });
    victim.reelsUntilMs = timeMs + SHOVE.reelMs;
    return true;
  });
}
