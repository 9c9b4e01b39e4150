import { FakeBody } from "../packages/server/src/cli/fakes/fake-body.ts";
import { JsonClient } from "../packages/server/src/cli/fakes/json-client.ts";
import type { DashEvent } from "../packages/shared/src/games/dash/view.ts";
import { HERO_IDS } from "../packages/shared/src/heroes.ts";
import { bodyFor } from "./body.ts";

/** A display and four running phones at /ws, which Romp and both baselines answer. Returns the phones. */
export async function startJsonRace(url: string): Promise<JsonClient[]> {
  const display = await JsonClient.connect(url);
  display.send("display:create_session", { playerCount: 4 });
  const { sessionId } = await display.next("session:created");
  const joining = HERO_IDS.slice(0, 4).map(async (heroId, index) => {
    const phone = await JsonClient.connect(url);
    phone.send("phone:join", { sessionId });
    const welcome = await phone.next("session:joined");
    phone.send("select_hero", { heroId });
    phone.send("set_ready", { ready: true });
    const body = bodyFor(welcome, (type, data) => phone.send(type, data));
    body.run((6 + index) / 10);
    if (body instanceof FakeBody) phone.on("game:event", (event) => body.react(event as DashEvent));
    return phone;
  });
  return Promise.all(joining);
}
