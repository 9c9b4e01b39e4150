import type { SessionRules } from "@romp/shared/session/session";
import envPaths from "env-paths";
import { z } from "zod";
import { compileTrust } from "./network/client-address.ts";

/** The longest wait that a Node timer can hold. */
const LONGEST_MS = 2 ** 31 - 1;

function whole(min: number, max: number): z.ZodType<number> {
  const allowed = `a whole number from ${min} to ${max}`;
  return z.coerce.number(allowed).int(allowed).min(min, allowed).max(max, allowed);
}

const duration = (defaultMs: number): z.ZodDefault<z.ZodType<number>> => whole(1, LONGEST_MS).default(defaultMs);
const url = (protocol: RegExp, example: string): z.ZodURL => z.url({ protocol, error: `a URL such as ${example}` });
const withoutEndSlash = (text: string): string => text.replace(/\/+$/, "");
/** Under one of these, a path that a proxy has stripped could not be told from one that it has not. */
export const RESERVED_PATHS = [
  ...["/play", "/watch", "/assets", "/matchmake", "/sessions", "/auth", "/worlds"],
  ...["/https", "/health", "/healthz", "/colyseus", "/debug", "/metrics"],
];
/** Romp's other paths, which a host may also serve it under. */
export const SHARED_PATHS = ["/games", "/room", "/doors", "/far", "/dev", "/events"];
const ORIGINS = "origins separated by commas, such as https://example.com,https://*.example.com";

/** The path that Romp is served under: "" at the root of a site, or such as "/romp". */
export function basePathOf(publicUrl = ""): string {
  return withoutEndSlash(URL.parse(publicUrl)?.pathname ?? "");
}

const schema = z.object({
  HOST: z.string().default("0.0.0.0"),
  PORT: whole(0, 65_535).default(2567),
  HTTPS_PORT: z.union([z.literal("off"), whole(0, 65_535)], "a port from 0 to 65535, or off").default(2568),
  PUBLIC_URL: url(/^https?$/, "https://romp.example.com")
    .transform(withoutEndSlash)
    .refine(
      (text) => !RESERVED_PATHS.includes(basePathOf(text).toLowerCase()),
      "under a path that Romp does not use itself, such as /romp",
    )
    .optional(),
  TLS_CERT_FILE: z.string().optional(),
  TLS_KEY_FILE: z.string().optional(),
  ALLOWED_ORIGINS: z
    .string()
    .transform((list) => list.split(",").map((origin) => withoutEndSlash(origin.trim().toLowerCase())))
    .transform((origins) => origins.filter(Boolean))
    .refine((origins) => origins.every((origin) => /^https?:\/\/(\*\.)?[^\s/*]+$/.test(origin)), ORIGINS)
    .default([]),
  TRUST_PROXY: z
    .string()
    .refine(compileTrust, "off, fly, a number of proxies, or their addresses separated by commas")
    .default("off"),
  ADMIN_PASSWORD: z.string().optional(),
  JWT_SECRET: z.string().optional(),
  DATA_DIR: z.string().default(envPaths("romp", { suffix: "" }).data),
  PAGES_DIR: z.string().optional(),
  GAMES_DIR: z.string().optional(),
  DEV_PAGE: z.stringbool("true or false").default(false),
  DATABASE_URL: url(/^postgres(ql)?$/, "postgres://user:password@host/romp").optional(),
  REDIS_URL: url(/^rediss?$/, "redis://host:6379").optional(),
  PUBLIC_ADDRESS: z
    .string()
    .regex(/^(?!\w+:\/\/)[^\s?#]+$/, "a host with no scheme, such as one.example.com or 10.0.0.5:2567")
    .transform(withoutEndSlash)
    .optional(),
  FLY_MACHINE_ID: z.string().optional(),
  TICK_HZ: whole(15, 120).default(30),
  RUNNING_TIMEOUT_MS: duration(300),
  PLANK_TIMEOUT_MS: duration(400),
  LANE_TIMEOUT_WARN_MS: duration(500),
  RATE_LIMIT_PER_SEC: whole(1, 1_000_000).default(50),
  WS_PING_INTERVAL_MS: duration(3000),
  WS_PING_TIMEOUT_MS: duration(9000),
  SESSION_CODE_LENGTH: whole(4, 8).default(4),
  IDLE_WARNING_MS: duration(14 * 60_000),
  IDLE_TIMEOUT_MS: duration(15 * 60_000),
  LOBBY_HOLD_MS: duration(60_000),
  GAME_HOLD_MS: duration(5 * 60_000),
  AUTOSAVE_MS: duration(1500),
  MAX_SESSIONS: whole(1, 1_000_000).default(1000),
  MAX_SESSIONS_PER_IP: whole(1, 1_000_000).default(20),
  MAX_HOMES: whole(0, 1_000_000).default(1000),
  MAX_AUDIENCE: whole(0, 50_000).default(2000),
  MAX_ROOMS: whole(0, 1_000_000).default(1000),
  LOG_LEVEL: z
    .enum(["trace", "debug", "info", "warn", "error", "fatal", "silent"], {
      error: "trace, debug, info, warn, error, fatal or silent",
    })
    .default("info"),
  LOG_PRETTY: z.stringbool("true or false").default(() => process.stdout.isTTY === true),
});

export type Settings = z.output<typeof schema>;
export const SETTING_NAMES = Object.keys(schema.shape);

/** What each process would otherwise keep to itself, and why a cluster cannot have that. */
const CLUSTER_NEEDS = {
  DATABASE_URL: "SQLite serves only one process",
  JWT_SECRET: "each process would make its own, and refuse the others' sign-ins",
  ADMIN_PASSWORD: "each process would make its own",
  PUBLIC_ADDRESS: "players must be sent to the process that holds their party",
} as const;

function conflicts(settings: Settings): string[] {
  const inOrder = (first: keyof Settings, second: keyof Settings): string[] =>
    Number(settings[first]) < Number(settings[second]) ? [] : [`${first} must be less than ${second}.`];
  const missing = Object.entries(CLUSTER_NEEDS).filter(([name]) => !settings[name as keyof Settings]);
  return [
    ...inOrder("IDLE_WARNING_MS", "IDLE_TIMEOUT_MS"),
    ...inOrder("WS_PING_INTERVAL_MS", "WS_PING_TIMEOUT_MS"),
    ...(settings.REDIS_URL ? missing.map(([name, why]) => `REDIS_URL needs ${name} too: ${why}.`) : []),
  ];
}

/** Throws one line for each bad setting. It quotes no value, since some are secret. An empty variable is unset. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(environment).filter(([, value]) => value)));
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => `${String(path[0])} must be ${message}.`);
    throw new Error([...new Set(problems)].join("\n"));
  }
  const settings = parsed.data;
  if (settings.REDIS_URL && settings.FLY_MACHINE_ID && settings.PUBLIC_URL) {
    settings.PUBLIC_ADDRESS ??= `${new URL(settings.PUBLIC_URL).host}/m/${settings.FLY_MACHINE_ID}`;
  }
  const problems = conflicts(settings);
  if (problems.length > 0) throw new Error(problems.join("\n"));
  return settings;
}

export function withoutSecrets(settings: Settings): Partial<Settings> {
  const { ADMIN_PASSWORD, JWT_SECRET, DATABASE_URL, REDIS_URL, ...rest } = settings;
  return rest;
}

/** The settings that the rules are given. */
export function sessionRules(settings: Settings): SessionRules {
  return {
    tickMs: 1000 / settings.TICK_HZ,
    runningTimeoutMs: settings.RUNNING_TIMEOUT_MS,
    plankTimeoutMs: settings.PLANK_TIMEOUT_MS,
    laneTimeoutWarnMs: settings.LANE_TIMEOUT_WARN_MS,
    idleWarningMs: settings.IDLE_WARNING_MS,
    idleTimeoutMs: settings.IDLE_TIMEOUT_MS,
    lobbyHoldMs: settings.LOBBY_HOLD_MS,
    gameHoldMs: settings.GAME_HOLD_MS,
    maxAudience: settings.MAX_AUDIENCE,
  };
}
