/** From a touch on a real phone page to the first frame of the display whose pixels show it. */
import { setTimeout as sleep } from "node:timers/promises";
import { between, seeded } from "../../packages/shared/src/random.ts";
import { getReady, seatRacers, type Venue } from "./scenes.ts";

declare global {
  var touchedAtMs: number;
  var pictureMoved: Promise<number>;
}

/**
 * Runs in the display. It watches a row of pixels across the first pane's right kerb, which only a step aside moves.
 * It returns once they are still, and `pictureMoved` then gives the time at which a frame with others had been drawn.
 */
async function watchKerb(): Promise<void> {
  const STILL_FRAMES = 4;
  /** Out of 255. The end of the camera's last glide changes an edge by less. */
  const VISIBLE = 12;
  const canvas = document.querySelector(".canvas canvas") as HTMLCanvasElement;
  const copy = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  // The page asks for its next frame during its last, so it is called first and has already drawn.
  async function nextRow(): Promise<number[]> {
    await new Promise(requestAnimationFrame);
    const { width, height } = canvas;
    copy?.drawImage(canvas, 0.31 * width, Math.round(0.47 * height), 0.1 * width, 1, 0, 0, 128, 1);
    return [...(copy?.getImageData(0, 0, 128, 1).data ?? [])];
  }
  let row = await nextRow();
  const differs = (next: number[]): boolean =>
    next.some((value, index) => Math.abs(value - (row[index] ?? 0)) > VISIBLE);
  for (let still = 0; still < STILL_FRAMES; ) {
    const next = await nextRow();
    [still, row] = [differs(next) ? 0 : still + 1, next];
  }
  // A step in quality changes one frame. A move goes on changing them.
  globalThis.pictureMoved = (async () => {
    for (let changedAtMs: number | null = null; ; ) {
      const next = await nextRow();
      const hasChanged = differs(next);
      if (hasChanged && changedAtMs !== null) return changedAtMs;
      changedAtMs = hasChanged ? performance.timeOrigin + performance.now() : null;
      if (hasChanged) row = next;
    }
  })();
}

/** In a four-player race, in which the thumb's hero stands and steps from lane to lane. */
export async function thumbToPixel(venue: Venue, forMs: number): Promise<number[]> {
  const { display } = venue;
  const phone = await venue.openPhone(`/play/${venue.sessionId}`);
  const button = (name: string) => phone.getByRole("button", { name, exact: true });
  await phone.getByRole("radio", { name: "Zip" }).tap();
  const others = await seatRacers(venue, 3, 1);
  getReady(others);
  await button("Ready").tap();
  await display.locator(".race-pane").nth(3).waitFor();
  await phone.getByRole("meter", { name: "Fuel" }).waitFor();
  await phone.evaluate(() =>
    addEventListener(
      "pointerdown",
      ({ timeStamp }) => Object.assign(globalThis, { touchedAtMs: performance.timeOrigin + timeStamp }),
      true,
    ),
  );
  const keys = [await button("Left").boundingBox(), await button("Center").boundingBox()];
  // The others start beside the hero, and must first run out of the picture.
  await sleep(5000);

  const [random, endMs] = [seeded(1), performance.now() + forMs];
  const delaysMs: number[] = [];
  for (let touch = 0; performance.now() < endMs; touch++) {
    const key = keys[touch % 2];
    if (!key) throw new Error("The phone shows no lane buttons");
    // The camera's glide must be over, or its last creep would pass for the next move.
    await sleep(between(random, 1200, 1250));
    await display.evaluate(watchKerb);
    await sleep(between(random, 0, 50));
    await phone.touchscreen.tap(key.x + key.width / 2, key.y + key.height / 2);
    const delayMs = (await display.evaluate(() => pictureMoved)) - (await phone.evaluate(() => touchedAtMs));
    if (delayMs > 0) delaysMs.push(delayMs);
    else console.log("A touch is left out: the picture moved before it landed.");
  }
  return delaysMs;
}
