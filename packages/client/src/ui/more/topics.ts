import type { Link } from "../../net/link.ts";
import { moreWords } from "../../words/more.ts";
import type { Child } from "../dom.ts";
import type { GameMenu } from "../game-menu.ts";

export interface TopicContext {
  link: Link;
  games: GameMenu;
  /** Aborts when the host leaves the page. */
  signal: AbortSignal;
  /** The host's own seat, if they have one. */
  playerId(): string | null;
  /** Everyone in the room can read what it shows. */
  isBigScreen: boolean;
  /** Swaps a phone's panel for the sheet of its worlds. */
  listWorlds?(game: string): void;
}

export interface Topic {
  title(): string;
  /** A module whose `page` gives the rows under the title. It is fetched when the topic is opened. */
  load(): Promise<{ page(context: TopicContext): Child[] }>;
}

/** In the order shown, each as `{ title: moreWords.clock, load: () => import("./clock.ts") }`. */
export const TOPICS: Topic[] = [
  { title: moreWords.inCharge, load: () => import("./in-charge.ts") },
  { title: moreWords.people, load: () => import("./people.ts") },
  { title: moreWords.teams, load: () => import("./teams.ts") },

  { title: moreWords.room, load: () => import("./room/page.ts") },
  { title: moreWords.clock, load: () => import("./clock.ts") },
  { title: moreWords.islands, load: () => import("./islands.ts") },
  { title: moreWords.remote, load: () => import("./far-away.ts") },
  { title: moreWords.progress, load: () => import("./progress.ts") },
];
