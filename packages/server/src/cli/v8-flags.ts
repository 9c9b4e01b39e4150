/** V8's defaults suit a short burst of work on a big machine. docs/performance.md has what each of these is worth. */
import { setFlagsFromString } from "node:v8";

/** Past this many parties, CPU is scarcer than memory. */
const PARTIES_ON_A_SMALL_HEAP = 120;
const CHECK_EVERY_MS = 2000;

/** V8 sizes its heap by the machine's memory, and would fill over 100 MB with garbage that lived for one tick. */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=40");
  // A heap that small is swept sooner than helper threads can be woken.
  setFlagsFromString("--no-parallel-scavenge");
}

export function letHeapGrowWhenBusy(partyCount: () => number): void {
  const check = setInterval(() => {
    if (partyCount() <= PARTIES_ON_A_SMALL_HEAP) return;
    clearInterval(check);
    setFlagsFromString("--semi-space-growth-factor=2");
    setFlagsFromString("--heap-growing-percent=0");
  }, CHECK_EVERY_MS).unref();
}

/** V8 waits for thousands of calls before it optimises, and a party's code is slow for all that time. */
export function optimiseEarly(): void {
  setFlagsFromString("--invocation-count-for-maglev=100");
  setFlagsFromString("--invocation-count-for-turbofan=1000");
}
