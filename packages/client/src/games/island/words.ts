import type { Emote } from "@romp/shared/games/island/view";
import type { Tool } from "./play/own-player.ts";

export const TOOL_NAMES: Record<Tool, string> = {
  path: "Path",
  flowers: "Flowers",
  lantern: "Lantern",
  bridge: "Bridge",
  remove: "Remove",
};

export const EMOTE_NAMES: Record<Emote, string> = { wave: "Wave", heart: "Love", laugh: "Laugh", party: "Party" };

export const shellsText = (count: number): string => `${count} shell${count === 1 ? "" : "s"}`;
