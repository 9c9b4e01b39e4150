// All are made by tools/pose-model/plugins.ts.

declare module "virtual:pose-files" {
  export interface PoseFile {
    /** Holds a hash of the content. */
    url: string;
    /** Before compression. */
    sizeBytes: number;
  }
  export const runtime: PoseFile;
  export const model: PoseFile;
  export const roomRuntime: PoseFile;
  export const roomDetector: PoseFile;
  export const roomLandmarker: PoseFile;
}

declare module "virtual:pose-runtime-loader" {
  export default function loadRuntime(settings: object): Promise<unknown>;
}

declare module "virtual:room-runtime-loader" {
  export { default } from "virtual:pose-runtime-loader";
}
