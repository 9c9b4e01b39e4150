import type { Offer } from "@romp/shared/games/offer";
import type { Logger } from "pino";
import type { Clock } from "../clock.ts";
import type { Metrics } from "../metrics.ts";
import type { Directory } from "../network/directory.ts";
import type { JoinLinks } from "../network/join-links.ts";
import type { Settings } from "../settings.ts";
import type { Accounts } from "../storage/accounts.ts";
import type { Homes } from "../storage/homes.ts";
import type { Parties } from "../storage/parties.ts";
import type { Profiles } from "../storage/profiles.ts";
import type { Rooms } from "../storage/rooms.ts";
import type { Worlds } from "../storage/worlds.ts";
import type { Codes } from "./codes.ts";
import type { Doorbell } from "./doorbell.ts";
import type { Ticker } from "./ticker.ts";

/** What a process has one of. server.ts makes them. */
export interface Services {
  settings: Settings;
  clock: Clock;
  log: Logger;
  metrics: Metrics;
  ticker: Ticker;
  links: JoinLinks;
  directory: Directory;
  codes: Codes;
  accounts: Accounts;
  worlds: Worlds;
  profiles: Profiles;
  homes: Homes;
  parties: Parties;
  rooms: Rooms;
  doorbell: Doorbell;
  offer: Offer;
  onGameThrew(gameId: string, error: unknown): void;
}
