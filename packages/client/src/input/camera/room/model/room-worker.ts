import { answerWith } from "../../model/worker-calls.ts";
import type { Found } from "../people/tracks.ts";
import { BlazePose } from "./blaze-pose.ts";
import { Followers, type Orders } from "./followers.ts";
import type { RoomFiles } from "./network-worker.ts";
import { openNetworks } from "./networks.ts";

export type RoomRequest = { files: RoomFiles } | { picture: ImageBitmap; orders: Orders };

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

answerWith(async (request: RoomRequest): Promise<Found[]> => {
  if ("picture" in request) return followers.find(pixelsOf(request.picture), request.orders);
  followers = new Followers(new BlazePose(await openNetworks(request.files)));
  return [];
});
