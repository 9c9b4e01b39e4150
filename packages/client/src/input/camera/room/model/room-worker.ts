import type { ModelFiles } from "../../model/detector.ts";
import { openLandmarker } from "../../model/landmarker.ts";
import type { Found } from "../people/tracks.ts";
import { Followers, type Orders } from "./followers.ts";

export type RoomRequest = { files: ModelFiles } | { picture: ImageBitmap; timeMs: number; orders: Orders };
export type RoomReply = { found: Found[] } | { error: string };

const newCanvas = (): OffscreenCanvas => new OffscreenCanvas(1, 1);
let followers: Followers;

async function answer(request: RoomRequest): Promise<RoomReply> {
  if ("picture" in request) return { found: await followers.find(request.picture, request.timeMs, request.orders) };
  const first = await openLandmarker(request.files, newCanvas);
  // Chromium gives a worker four WebGL contexts and then takes back the oldest, so the other copies share one.
  const shared = newCanvas();
  followers = new Followers(first, () => openLandmarker(request.files, () => shared, first.delegate));
  return { found: [] };
}

addEventListener("message", async ({ data }: MessageEvent<RoomRequest>) => {
  postMessage(await answer(data).catch((error: unknown) => ({ error: String(error) })));
});
