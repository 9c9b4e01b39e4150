import { expect } from "vitest";

export const doorIn = (joinUrl) => joinUrl.split("/").at(-1);

/** Saves the party, as `host`. Gives the bookmark's key and the door that `display` now shows. */
export async function saveRoom(display, host = display, name = "Class 4B") {
  expect(await host.ask("save_room", { name })).toBeUndefined();
  const { roomKey } = await host.until(() => host.last("room:saved"));
  await display.until(() => display.welcome.joinUrl.includes("room~"));
  return { roomKey, door: doorIn(display.welcome.joinUrl) };
}
