import type { PlayerMemory } from "../../net/phone-link.ts";
import { tabStorage } from "../../net/storage.ts";

const CAMERA_CHOSEN = "romp:camera";

type Controls = "camera" | "touch";

/** What moves with a player, by its name in the fragment. */
function luggage(sessionId: string): [string, Parameters<PlayerMemory["get"]>[0]][] {
  return [
    ["seat", `token:${sessionId}`],
    ["name", "name"],
    ["device", "deviceId"],
  ];
}

/**
 * The address of this seat on another origin, which cannot see this one's storage.
 * The secrets ride in the fragment, which a browser sends to no server and so to no log.
 */
export function handoffUrl(origin: string, memory: PlayerMemory, sessionId: string, controls: Controls): string {
  const fields = new URLSearchParams({ controls });
  for (const [field, key] of luggage(sessionId)) fields.set(field, memory.get(key) ?? "");
  return `${origin}/play/${sessionId}#${fields}`;
}

/** Takes in a player who arrives by `handoffUrl`. True if this tab should open camera mode, as it also does on reload. */
export function adoptHandoff(memory: PlayerMemory, sessionId: string): boolean {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (fields.has("controls")) {
    history.replaceState(history.state, "", location.pathname + location.search);
    for (const [field, key] of luggage(sessionId)) memory.set(key, fields.get(field) || memory.get(key));
    rememberControls(sessionId, fields.get("controls") === "camera" ? "camera" : "touch");
  }
  return tabStorage.getItem(CAMERA_CHOSEN) === sessionId;
}

export function rememberControls(sessionId: string, controls: Controls): void {
  if (controls === "camera") tabStorage.setItem(CAMERA_CHOSEN, sessionId);
  else tabStorage.removeItem(CAMERA_CHOSEN);
}
