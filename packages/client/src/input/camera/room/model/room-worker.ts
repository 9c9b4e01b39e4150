import type { Found } from "../people/tracks.ts";
import { BlazePose } from "./blaze-pose.ts";
import { Followers, type Orders } from "./followers.ts";
import { openNetworks, type RoomFiles } from "./networks.ts";

export type RoomRequest = { files: RoomFiles } | { picture: ImageBitmap; orders: Orders };
export type RoomReply = { found: Found[] } | { error: string };

const canvas = new OffscreenCanvas(1, 1);
const pen = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
let followers: Followers;

/** Closes `picture`. */
function pixelsOf(picture: ImageBitmap): ImageData {
  const { width, height } = picture;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.drawImage(picture, 0, 0);
  picture.close();
  return pen.getImageData(0, 0, width, height);
}

async function answer(request: RoomRequest): Promise<RoomReply> {
  if ("picture" in request) return { found: await followers.find(pixelsOf(request.picture), request.orders) };
  followers = new Followers(new BlazePose(await openNetworks(request.files)));
  return { found: [] };
}

addEventListener("message", async ({ data }: MessageEvent<RoomRequest>) => {
  postMessage(await answer(data).catch((error: unknown) => ({ error: String(error) })));
});
