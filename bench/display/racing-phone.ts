import type { FakeBody } from "../../packages/server/src/cli/fakes/fake-body.ts";
import { JsonClient } from "../../packages/server/src/cli/fakes/json-client.ts";
import type { DashEvent } from "../../packages/shared/src/games/dash/view.ts";
import type { HeroId } from "../../packages/shared/src/heroes.ts";
import { bodyFor } from "../baselines/players.ts";

export interface RacingPhone {
  client: JsonClient;
  body: FakeBody;
}

/** A seat at /ws that runs at a steady pace and answers Dash's cues. Bots would not do, since they get no pane. */
export async function joinRacingPhone(
  url: string,
  sessionCode: string,
  heroId: HeroId,
  intensity: number,
): Promise<RacingPhone> {
  const phone = await JsonClient.connect(url);
  phone.send("phone:join", { sessionCode });
  const welcome = await phone.next("session:joined");
  phone.send("select_hero", { heroId });
  const body = bodyFor(welcome, (type, data) => phone.send(type, data));
  body.run(intensity);
  let game = "dash";
  phone.on("lobby_update", ({ lobby }) => {
    game = lobby.game;
  });
  // Other games' cues are of other shapes, and go unanswered.
  phone.on("game:event", (event) => game === "dash" && body.react(event as DashEvent));
  phone.on("game:over", () => body.plank(false));
  void phone.closed.then(() => body.fallSilent());
  return { client: phone, body };
}
