import loadRuntime from "virtual:room-runtime-loader";
import { loadAndCompile, loadLiteRt, Tensor } from "@litertjs/core";
import type { Network, Networks } from "./blaze-pose.ts";

export type RoomFiles = Record<"runtime" | keyof Networks, Uint8Array>;

/** Runs BlazePose's two networks on the processor, in WebAssembly. */
export async function openNetworks({ runtime, detector, landmarker }: RoomFiles): Promise<Networks> {
  // LiteRT would fetch its loader with `importScripts`, which throws in a module worker, and then look in this global.
  Object.assign(globalThis, {
    importScripts: () => {},
    ModuleFactory: () => loadRuntime({ wasmBinary: runtime, print: console.debug, printErr: console.debug }),
  });
  await loadLiteRt("");
  return { detector: await compile(detector), landmarker: await compile(landmarker) };
}

async function compile(file: Uint8Array): Promise<Network> {
  const model = await loadAndCompile(file, { accelerator: "wasm" });
  const shape = model.getInputDetails()[0]?.shape;
  return async (pixels) => {
    const input = new Tensor(pixels, shape);
    const outputs = await model.run([input]);
    const numbers = outputs.map((output) => output.toTypedArray() as Float32Array);
    for (const tensor of [input, ...outputs]) tensor.delete();
    return numbers;
  };
}
