import { type Command, InvalidArgumentError, Option } from "commander";
import { JsonClient } from "./json-client.ts";
import { SCENARIOS } from "./scenarios.ts";

interface Target {
  url?: string;
  port: number;
}

interface CrowdOptions {
  game: string;
  sessions?: number;
  players: number;
  audience: number;
  duration: number;
}

function between(min: number, max: number): (text: string) => number {
  return (text) => {
    if (Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${min} to ${max}.`);
  };
}

/** People give a page's address or the socket's, with or without a scheme. */
function originOf({ url, port }: Target): string {
  if (!url) return `http://127.0.0.1:${port}`;
  return new URL(/^\w+:\/\//.test(url) ? url.replace(/^ws/, "http") : `http://${url}`).origin;
}

export function addFakeCommands(program: Command): void {
  const seconds = between(0, 86_400);
  const fake = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option("--url <url>", "the server's address")
      .addOption(
        new Option("--port <port>", "its port on this machine").env("PORT").default(2567).argParser(between(1, 65_535)),
      );

  fake("fake-display", "create a session, print its code and show live input")
    .option("--verbose", "print a line for each state")
    .option("--game <id>", "what is played: cup, or an id from the server's /games")
    .action(async (options: Target & { verbose?: boolean; game?: string }) => {
      await (await import("./fake-display.ts")).fakeDisplay(originOf(options), options.verbose ?? false, options.game);
    });

  fake("fake-phone", "run a scripted phone, and exit 0 if the server answered as it should")
    .option("--code <code>", "the code on the display")
    .addOption(new Option("--scenario <name>", "what to do").choices(Object.keys(SCENARIOS)).default("pair_only"))
    .option("--intensity <0-1>", "how hard to run", between(0, 1), 0.8)
    .option("--duration <seconds>", "how long to run (30), or for pair_only to stay (3)", seconds)
    .action(async (options: Target & { code?: string; scenario: string; intensity: number; duration?: number }) => {
      const phone = await JsonClient.connect(originOf(options));
      await SCENARIOS[options.scenario]?.({ ...options, phone });
      phone.socket.close();
      console.log(`${options.scenario}: the server answered as it should`);
    });

  fake("fake-crowd", "play many sessions through colyseus.js, for load")
    .option("--sessions <count>", "how many sessions (10, or 1 with an audience)", between(1, 10_000))
    .option("--players <count>", "players in each", between(1, 50), 4)
    .option("--audience <count>", "watchers in each, who vote and cheer", between(0, 50_000), 0)
    .option("--game <id>", "what they play: cup, or an id from the server's /games", "dash")
    .option("--duration <seconds>", "how long they play", seconds, 30)
    .action(async (options: Target & CrowdOptions) => {
      const { game, audience, sessions = audience > 0 ? 1 : 10, players, duration } = options;
      await (await import("./crowd.ts")).fakeCrowd(originOf(options), game, sessions, players, duration, audience);
    });
}
