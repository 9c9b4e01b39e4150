import loadRuntime from "virtual:pose-runtime-loader";
import { type NormalizedLandmark, PoseLandmarker } from "@mediapipe/tasks-vision";
import { BLAZE_POSE_JOINTS, type Skeleton } from "../classifier/skeleton.ts";
import type { Delegate, Detector, ModelFiles } from "./detector.ts";
import { drawFigure } from "./drawn-figure.ts";
import { pickDelegate } from "./pick-delegate.ts";

type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** These take ten seconds just to lose the trial, and `failIfMajorPerformanceCaveat` does not always give them away. */
const SOFTWARE_RENDERER = /SwiftShader|llvmpipe|Basic Render/;

/** BlazePose on the calling thread, on whichever of the GPU and CPU is quicker here. Even the CPU needs WebGL. */
export async function openLandmarker(files: ModelFiles, newCanvas: () => Canvas): Promise<Detector> {
  const gl = newCanvas().getContext("webgl2") as WebGL2RenderingContext | null;
  if (!gl) throw new Error("This thread has no WebGL 2");
  const renderer = gl.getParameter(
    gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  if (SOFTWARE_RENDERER.test(renderer)) return open(files, newCanvas(), "CPU");
  return pickDelegate({
    open: (delegate) => open(files, newCanvas(), delegate),
    pictureOfSomeone: () => drawFigure(newCanvas()),
    nowMs: () => performance.now(),
  });
}

async function open(files: ModelFiles, canvas: Canvas, delegate: Delegate): Promise<Detector> {
  // Given no loader path, MediaPipe takes its runtime from this global, and clears it.
  Object.assign(globalThis, {
    ModuleFactory: (settings: object) =>
      loadRuntime({ ...settings, wasmBinary: files.runtime, print: console.debug, printErr: console.debug }),
  });
  const landmarker = await PoseLandmarker.createFromOptions(
    { wasmLoaderPath: "", wasmBinaryPath: "" },
    { baseOptions: { modelAssetBuffer: files.model, delegate }, canvas, runningMode: "VIDEO", numPoses: 1 },
  );
  const gl = canvas.getContext("webgl2") as WebGL2RenderingContext;
  let stampMs = 0;
  let numPoses = 1;
  return {
    delegate,
    async detect(picture, timeMs, maxPeople) {
      try {
        // A phone takes the context from a page in the background, and the model would then see black for good.
        if (gl.isContextLost()) throw new Error("The WebGL context was lost");
        if (maxPeople !== numPoses) await landmarker.setOptions({ numPoses: maxPeople });
        numPoses = maxPeople;
        // One timestamp that fails to rise breaks MediaPipe's graph.
        stampMs = Math.max(stampMs + 1, Math.round(timeMs));
        return landmarker.detectForVideo(picture, stampMs).landmarks.map(toSkeleton);
      } finally {
        picture.close();
      }
    },
    close: () => landmarker.close(),
  };
}

function toSkeleton(landmarks: NormalizedLandmark[]): Skeleton {
  return landmarks
    .filter((_, index) => BLAZE_POSE_JOINTS.includes(index))
    .map(({ x, y, visibility }) => [x, y, visibility]);
}
