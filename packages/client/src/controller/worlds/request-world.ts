import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import { Refusal } from "@romp/shared/protocol/codes";
import type { PhoneLink } from "../../net/phone-link.ts";
import type { WorldListing } from "./account.ts";

/** Asks the party to move to a world. The answer is a lobby that names it, or an error. */
export function requestWorld(link: PhoneLink, game: string, world: WorldListing): Promise<void> {
  const waiting = new AbortController();
  return new Promise<void>((resolve, reject) => {
    const check = (): void => {
      if (link.status.state !== "online") reject(new Error("offline"));
      else if (link.lobby?.game === game && link.lobby.worldName === world.name) resolve();
    };
    link.on("lobby_update", check, waiting.signal);
    link.on("status", check, waiting.signal);
    link.on("error", (error) => reject(new Refusal(error.code, error.message, error.link)), waiting.signal);
    const accountToken = link.memory.get("accountToken");
    link.send("select_game", { game, worldId: world.id, accountToken } as ClientMessages["select_game"]);
    check();
  }).finally(() => waiting.abort());
}
