/** Loaded into each measured server. It is JavaScript because loading TypeScript would add to the memory it reports. */
import { createServer } from "node:http";

// The system's own peak, maxRSS, starts from that of the process that spawned this one.
let peakResident = 0;
setInterval(() => {
  peakResident = Math.max(peakResident, process.memoryUsage.rss());
}, 200).unref();

createServer((request, response) => {
  // The second pass frees what finalisers let go of in the first.
  if (request.url === "/collected") for (const _pass of [1, 2]) globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  const { userCPUTime, systemCPUTime } = process.resourceUsage();
  const vitals = {
    atMs: performance.now(),
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    peakResidentMb: peakResident / 1e6,
    heldMb: (heapUsed + external) / 1e6,
    timers: process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length,
  };
  response.setHeader("connection", "close").end(JSON.stringify(vitals));
}).listen(Number(process.env.VITALS_PORT), "127.0.0.1");
