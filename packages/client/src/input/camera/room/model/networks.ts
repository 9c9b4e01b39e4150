import { type Call, callsTo } from "../../model/worker-calls.ts";
import type { Network, Networks } from "./blaze-pose.ts";
import type { NetworkRequest, RoomFiles } from "./network-worker.ts";

type NetworkCall = Call<NetworkRequest, Float32Array[]>;

/** Two crops at once halve the wait for a picture. WebAssembly's own threads would need a cross-origin isolated page. */
const WORKERS = 2;

/** Shares the networks' runs among workers, which end with the one that calls this. */
export async function openNetworks(files: RoomFiles): Promise<Networks> {
  const calls: NetworkCall[] = Array.from({ length: WORKERS }, () =>
    callsTo(new Worker(new URL("./network-worker.ts", import.meta.url), { type: "module" })),
  );
  await Promise.all(calls.map((call) => call({ files })));
  let turn = 0;
  const inTurn =
    (network: keyof Networks): Network =>
    (pixels) =>
      (calls[turn++ % WORKERS] as NetworkCall)({ network, pixels }, [pixels.buffer]);
  return { detector: inTurn("detector"), landmarker: inTurn("landmarker") };
}
