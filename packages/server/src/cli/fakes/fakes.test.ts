import { execFile, spawn } from "node:child_process";
import { afterAll, beforeAll, describe, test } from "vitest";
import { SOURCE_ENTRY, spawnServer } from "../../../test/server-process.ts";

let server;
beforeAll(async () => {
  server = await spawnServer();
});
afterAll(() => server.stop());

const run = (...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, [SOURCE_ENTRY, ...args, "--url", server.url], (error, stdout, stderr) =>
      resolve({ exitCode: error?.code ?? 0, output: stdout + stderr }),
    );
  });

const phone = (display, scenario, ...args) =>
  run("fake-phone", "--code", display.welcome.sessionCode, "--scenario", scenario, ...args);

describe.concurrent("the fakes", () => {
  test("obstacle_course uses every lane and move", async ({ expect }) => {
    const display = await server.display();
    expect(await phone(display, "obstacle_course")).toMatchObject({ exitCode: 0 });
    const states = display.all("input:state");
    expect(new Set(states.map(({ lane }) => lane))).toEqual(new Set([-1, 0, 1]));
    expect(states.some(({ plank }) => plank)).toBe(true);
    expect(display.all("input:event").map(({ type }) => type)).toEqual(["jump", "duck", "jump"]);
  });

  test("two phones on play take different heroes, run, and stay to the end", async ({ expect }) => {
    const display = await server.display("ws", { playerCount: 2 });
    const playing = Promise.all([phone(display, "play"), phone(display, "play")]);
    await display.until(() => display.last("game:state")?.players.every(({ distance }) => distance > 10));
    display.send("end_game");
    expect(await playing).toMatchObject(Array(2).fill({ exitCode: 0, output: expect.stringMatching(/Place \d of 2/) }));
  });

  test.for(["pair_only", "bad_payload", "disconnect_mid_run", "spam_actions"])(
    "%s exits 0",
    async (scenario, { expect }) => {
      expect(await phone(await server.display(), scenario, "--duration", "0.5")).toMatchObject({ exitCode: 0 });
    },
  );

  test("a refusal exits 1 and says why", async ({ expect }) => {
    expect(await run("fake-phone", "--code", "1")).toEqual({
      exitCode: 1,
      output: expect.stringContaining("SESSION_NOT_FOUND"),
    });
  });

  test("fake-display prints its code, and then steady_run's input", async ({ expect, onTestFinished }) => {
    const display = spawn(process.execPath, [SOURCE_ENTRY, "fake-display", "--port", String(server.port)]);
    onTestFinished(() => display.kill());
    let output = "";
    display.stdout.on("data", (chunk) => {
      output += chunk;
    });
    await expect.poll(() => output).toMatch(/Session code: \d{4}/);
    const welcome = { sessionCode: output.match(/\d{4}/)[0] };
    expect(await phone({ welcome }, "steady_run", "--intensity", "0.35", "--duration", "1")).toMatchObject({
      exitCode: 0,
    });
    await expect.poll(() => output).toContain("run 0.35");
  });

  test.for(["dash", "island", "cup"])("fake-crowd plays %s", async (game, { expect }) => {
    const { output } = await run("fake-crowd", "--sessions", "2", "--players", "3", "--game", game, "--duration", "1");
    expect(output).toContain("All 8 sockets stayed open");
  });

  test("fake-crowd gives one party an audience", async ({ expect }) => {
    const { output } = await run("fake-crowd", "--audience", "30", "--game", "cup", "--duration", "1");
    expect(output).toContain("All 35 sockets stayed open");
  });

  test("fake-crowd plays a Cup with 40", async ({ expect }) => {
    const { output } = await run(
      "fake-crowd",
      "--sessions",
      "1",
      "--players",
      "40",
      "--game",
      "cup",
      "--duration",
      "1",
    );
    expect(output).toContain("All 41 sockets stayed open");
  });
});
