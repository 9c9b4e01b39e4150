import { join } from "node:path";
import { expect } from "vitest";
import { filmRoom } from "../harness/drawn-room.ts";
import { temporaryFolder } from "../packages/server/test/test-server.ts";
import { startParty, test } from "./support/browser-test.ts";

const FAKE_CAMERA = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];
/** The model shares the processor with everything else that a test run starts. */
const PATIENTLY = { timeout: 120_000 };

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("raised hands take a seat at the big screen, which a reload keeps and turning the camera off frees", async () => {
  const player = {
    x: 130,
    floor: 260,
    scale: 0.9,
    clothes: [
      [190, 50, 45],
      [40, 60, 110],
    ],
    handsUp: true,
  };
  const onlooker = {
    x: 350,
    floor: 260,
    scale: 0.9,
    clothes: [
      [60, 150, 70],
      [30, 30, 30],
    ],
    handsUp: false,
  };
  const file = join(temporaryFolder(), "room.y4m");
  // Somebody must stir, or the camera would be taken for frozen.
  await filmRoom(file, 480, 270, [
    [1, [player, onlooker]],
    [1, [player, { ...onlooker, x: 354 }]],
  ]);
  const party = await startParty({ args: [...FAKE_CAMERA, `--use-file-for-fake-video-capture=${file}`] });
  const display = await party.openDisplay();
  const link = await display.getByRole("link", { name: "Join link" }).getAttribute("href");
  const watcher = await party.server.watcher({ sessionId: link.split("/").at(-1) });
  expect(party.requests.filter((url) => /webcam|pose|worker/.test(url))).toEqual([]);

  await button(display, "Use this camera").click();
  const seat = { heroId: "zip", playsWith: "screen", connected: true, ready: false };
  await expect.poll(() => watcher.lobby.slots, PATIENTLY).toMatchObject([seat]);
  const [{ playerId }] = watcher.lobby.slots;

  await display.reload();
  await display.locator('.webcam-glass [data-hero="zip"]').waitFor(PATIENTLY);
  await expect.poll(() => watcher.lobby.slots).toMatchObject([{ ...seat, playerId }]);

  const stream = await display.locator("video").evaluateHandle((video) => video.srcObject);
  await button(display, "Turn the camera off").click();
  await expect.poll(() => watcher.lobby.slots).toEqual([]);
  expect(await stream.evaluate(({ active }) => active)).toBe(false);
  expect(party.requests.filter((url) => !url.startsWith(party.server.url) && url.startsWith("http"))).toEqual([]);

  await display.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("In use", "NotReadableError"));
  });
  await button(display, "Use this camera").click();
  await display.getByText("Another program, such as a video call").waitFor();
  await display.goto(party.server.url.replace("127.0.0.1", "laptop.test"));
  await button(display, "Use this camera").click();
  await display.getByText(`open http://localhost:${party.server.port}.`).waitFor();
});
