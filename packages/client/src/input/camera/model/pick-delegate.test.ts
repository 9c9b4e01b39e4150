import { expect, test } from "vitest";
import { pickDelegate } from "./pick-delegate.ts";

/** Each delegate takes the given ms a frame, after a slow first one. Null fails to open. */
async function pickBetween(frameMs, blind = null) {
  let nowMs = 0;
  const opened = [];
  const closed = [];
  const { delegate } = await pickDelegate({
    nowMs: () => nowMs,
    pictureOfSomeone: async () => ({}),
    async open(delegate) {
      if (frameMs[delegate] === null) throw new Error("No such delegate");
      opened.push(delegate);
      let frames = 0;
      const detect = async () => {
        nowMs += frames++ === 0 ? 1000 : frameMs[delegate];
        return delegate === blind ? [] : [[]];
      };
      return { delegate, detect, close: () => closed.push(delegate) };
    },
  });
  return { delegate, opened, closed, tookMs: nowMs };
}

test("a quick GPU is kept without trying the CPU, however slow its first frame", async () => {
  expect(await pickBetween({ GPU: 12, CPU: 5 })).toMatchObject({ delegate: "GPU", opened: ["GPU"], closed: [] });
});

test("a slow GPU is given up after one timed frame", async () => {
  const picked = await pickBetween({ GPU: 600, CPU: 40 });
  expect(picked).toMatchObject({ delegate: "CPU", closed: ["GPU"], tookMs: 1000 + 600 + 1000 + 5 * 40 });
});

test("a middling GPU is kept when the CPU is worse", async () => {
  expect(await pickBetween({ GPU: 45, CPU: 110 })).toMatchObject({ delegate: "GPU", closed: ["CPU"] });
});

test("a GPU that fails leaves the CPU", async () => {
  expect(await pickBetween({ GPU: null, CPU: 110 })).toMatchObject({ delegate: "CPU", closed: [] });
});

test("a quick GPU that cannot see the person is not kept", async () => {
  expect(await pickBetween({ GPU: 4, CPU: 60 }, "GPU")).toMatchObject({ delegate: "CPU", closed: ["GPU"] });
});
