import { setFlagsFromString } from "node:v8";

/** V8 sizes its heap by the machine's memory, and would fill over 100 MB with garbage that lived for one tick. */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  // A young generation that small is swept sooner than helper threads can be woken.
  setFlagsFromString("--no-parallel-scavenge");
  setFlagsFromString("--heap-growing-percent=40");
}
