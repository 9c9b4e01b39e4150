import { JsonClient } from "../packages/server/src/cli/fakes/json-client.ts";
import type { DashEvent } from "../packages/shared/src/games/dash/view.ts";
import { HERO_IDS } from "../packages/shared/src/heroes.ts";
import { bodyFor, type Player, playCues } from "./baselines/players.ts";

/**
 * A display and four racing phones at /ws, which Romp and both baselines answer. Returns the phones.
 * A baseline has no course of its own, so it needs a `courseSeed`.
 */
export async function startJsonRace(url: string, courseSeed?: number): Promise<JsonClient[]> {
  const display = await JsonClient.connect(url);
  display.send("display:create_session", { playerCount: 4 });
  const { sessionId } = await display.next("session:created");
  const joining = HERO_IDS.slice(0, 4).map(async (heroId, index): Promise<Player & { phone: JsonClient }> => {
    const phone = await JsonClient.connect(url);
    phone.send("phone:join", { sessionId });
    const welcome = await phone.next("session:joined");
    phone.send("select_hero", { heroId });
    phone.send("set_ready", { ready: true });
    const body = bodyFor(welcome, (type, data) => phone.send(type, data));
    const intensity = (6 + index) / 10;
    body.run(intensity);
    phone.on("game:event", (event) => body.react(event as DashEvent));
    return { phone, heroId, intensity, body };
  });
  const players = await Promise.all(joining);
  if (courseSeed !== undefined) playCues(players, courseSeed);
  return players.map(({ phone }) => phone);
}
