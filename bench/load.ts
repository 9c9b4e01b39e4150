import { fork } from "node:child_process";
import { on, once } from "node:events";
import { join } from "node:path";
import type { Jobs } from "./load-process.ts";

/** Covers the countdown, and gives the compiler time to warm up. */
export const WARM_UP_MS = 12_000;

export interface Load extends AsyncDisposable {
  run<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<Awaited<ReturnType<Jobs[Job]>>>;
}

export function startLoad(url: string): Load {
  const child = fork(join(import.meta.dirname, "load-process.ts"), [url]);
  const exited = once(child, "exit");
  let jobsSent = 0;
  return {
    async run(job, ...args) {
      const id = ++jobsSent;
      child.send({ id, job, args });
      for await (const [answer] of on(child, "message", { close: ["exit"] }))
        if (answer.id === id) return answer.result;
      throw new Error(`The load process ended during ${job}.`);
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await exited;
    },
  };
}
