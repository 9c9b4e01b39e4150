import { api } from "../../net/api.ts";
import { PlayerMemory } from "../../net/player-memory.ts";
import { islandKeyWords as words } from "../../words/island-keys.ts";
import { type Child, el, fill } from "../dom.ts";
import { watchLobby } from "../watch-lobby.ts";
import { button } from "../widgets.ts";
import type { TopicContext } from "./topics.ts";

type Home = { id: string; name: string };

function keyRows({ link, signal }: TopicContext, { id, name }: Home, deviceId: string): Child[] {
  const news = el("p", { className: "host-note", role: "status" });
  const give = button("", () => link.send("share_home", { worldId: id, deviceId }));
  link.on("home:shared", () => fill(news, words.given()), signal);
  watchLobby(
    link,
    signal,
    ({ slots, hostId, inCharge }) =>
      inCharge === "phone" ||
      (slots.find((slot) => slot.playerId === hostId && slot.playsWith !== "screen")?.name ?? ""),
    (host) => {
      fill(give, host === true ? words.giveAdult() : host ? words.give({ name: host }) : words.noPhone());
      give.disabled = !host;
    },
  );
  return [el("p", {}, words.kept({ name })), el("p", {}, words.keyMeans()), give, news];
}

/** A phone has a sheet of its own for this. The big screen only hands out keys, as it is no place to type. */
export function page(context: TopicContext): Child[] {
  const game = Object.keys(context.games).find((id) => context.games[id]?.needsWorld);
  if (context.listWorlds && game) {
    context.listWorlds(game);
    return [];
  }
  const deviceId = new PlayerMemory().get("deviceId") ?? "";
  const rows = el("div", { className: "host-panel" });
  api<{ worlds: Home[] }>("/worlds", { deviceId }).then(
    ({ worlds: [home] }) => fill(rows, ...(home ? keyRows(context, home, deviceId) : [el("p", {}, words.none())])),
    ({ message }: Error) => fill(rows, el("p", { role: "alert" }, message)),
  );
  return [rows];
}
