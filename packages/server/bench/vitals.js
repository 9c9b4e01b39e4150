/** Loaded into each measured server. It is JavaScript because loading TypeScript would add to the memory it reports. */
import { createServer } from "node:http";

createServer((request, response) => {
  // The second pass frees what finalisers let go of in the first.
  if (request.url === "/collected") for (const _pass of [1, 2]) globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const vitals = {
    atMs: performance.now(),
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    peakResidentMb: (maxRSS * 1024) / 1e6,
    heldMb: (heapUsed + external) / 1e6,
    timers: process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length,
  };
  response.setHeader("connection", "close").end(JSON.stringify(vitals));
}).listen(Number(process.env.VITALS_PORT), "127.0.0.1");
