/** Runs BlazePose's two networks on the processor, in WebAssembly. */
import loadRuntime from "virtual:room-runtime-loader";
import { type CompiledModel, loadAndCompile, loadLiteRt, Tensor } from "@litertjs/core";
import { answerWith } from "../../model/worker-calls.ts";
import type { Networks } from "./blaze-pose.ts";

export type RoomFiles = Record<"runtime" | keyof Networks, Uint8Array>;
export type NetworkRequest = { files: RoomFiles } | { network: keyof Networks; pixels: Float32Array<ArrayBuffer> };

let models: Record<keyof Networks, CompiledModel>;

async function open({ runtime, detector, landmarker }: RoomFiles): Promise<void> {
  // LiteRT would fetch its loader with `importScripts`, which throws in a module worker, and then look in this global.
  Object.assign(globalThis, {
    importScripts: () => {},
    ModuleFactory: () => loadRuntime({ wasmBinary: runtime, print: console.debug, printErr: console.debug }),
  });
  await loadLiteRt("");
  const compile = (file: Uint8Array): Promise<CompiledModel> => loadAndCompile(file, { accelerator: "wasm" });
  models = { detector: await compile(detector), landmarker: await compile(landmarker) };
}

async function run(model: CompiledModel, pixels: Float32Array<ArrayBuffer>): Promise<Float32Array[]> {
  const input = new Tensor(pixels, model.getInputDetails()[0]?.shape);
  const outputs = await model.run([input]);
  const numbers = outputs.map((output) => output.toTypedArray() as Float32Array);
  for (const tensor of [input, ...outputs]) tensor.delete();
  return numbers;
}

answerWith(
  async (request: NetworkRequest) =>
    "files" in request ? open(request.files).then(() => []) : run(models[request.network], request.pixels),
  (outputs) => outputs.map(({ buffer }) => buffer),
);
