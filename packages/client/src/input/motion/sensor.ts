import type { MotionSample } from "./classifier/motion-classifier.ts";

/** A sensor that is there speaks well within this. */
const FIRST_SAMPLE_WITHIN_MS = 3000;

type Permission = "granted" | "denied" | "needs_tap";

/** iOS asks its user, and refuses to unless a tap is being handled. Most other browsers do not ask. */
export async function askForSensor(): Promise<Permission> {
  const api: (object & { requestPermission?(): Promise<string> }) | undefined = window.DeviceMotionEvent;
  const answer = await (api?.requestPermission?.().catch(() => "prompt") ?? "granted");
  return answer === "granted" || answer === "denied" ? answer : "needs_tap";
}

/** A device with no sensor sends nothing, or one event with no numbers in it, and `onAbsent` is called. */
export function watchSensor(onSample: (sample: MotionSample) => void, onAbsent: () => void, signal: AbortSignal): void {
  // A hidden page is sent no readings, which says nothing about the sensor.
  const wait = () => setTimeout(giveUp, FIRST_SAMPLE_WITHIN_MS);
  function giveUp(): void {
    if (document.hidden) timer = wait();
    else onAbsent();
  }
  let timer = wait();
  const hear = ({ accelerationIncludingGravity: felt, timeStamp }: DeviceMotionEvent): void => {
    if (!felt || felt.x === null || felt.y === null || felt.z === null) return;
    clearTimeout(timer);
    onSample({ timeMs: timeStamp, x: felt.x, y: felt.y, z: felt.z });
  };
  addEventListener("devicemotion", hear, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** How far the picture is turned from the phone's own top, in degrees. Safari before 16.4 has only the older name. */
export const screenAngle = (): number => screen.orientation?.angle ?? window.orientation ?? 0;
