import { type Logger, pino } from "pino";
import pretty from "pino-pretty";
import type { Settings } from "./settings.ts";

export function openLog({ LOG_LEVEL: level, LOG_PRETTY }: Settings): Logger {
  // A plain stream, because pino's transports load files that a bundle does not have.
  return LOG_PRETTY
    ? pino({ level }, pretty({ ignore: "pid,hostname", singleLine: true, sync: true }))
    : pino({ level });
}
