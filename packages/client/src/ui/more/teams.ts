import { teamOf } from "@romp/shared/kit/teams";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { groupWords } from "../../words/groups.ts";
import { type Child, el, fill } from "../dom.ts";
import { watchLobby } from "../watch-lobby.ts";
import { choice } from "../widgets.ts";
import type { TopicContext } from "./topics.ts";
import "./groups.css";

interface Member {
  name: string;
  team: number | null;
  who: { personId: string } | { playerId: string };
}

/** Everyone on the list who is here, and then every other seat but the bots that come and go by themselves. */
function membersOf({ people, slots }: Lobby): Member[] {
  return [
    ...people.flatMap(({ personId, name, team, isHere }) => (isHere ? { name, team, who: { personId } } : [])),
    ...slots.flatMap(({ playerId, personId, fillsIn, name, team }) =>
      playerId && !personId && !fillsIn ? { name, team, who: { playerId } } : [],
    ),
  ];
}

export function page({ link, signal }: TopicContext): Child[] {
  const list = el("div", { className: "group-part" });
  const teams = [[null, groupWords.anyTeam()] as const, ...[0, 1].map((team) => [team, teamOf(team).name()] as const)];
  let rows: ReturnType<typeof choice<number | null>>[] = [];
  // Built again only when the people change, so that a remote keeps its place.
  const names = (lobby: Lobby) => membersOf(lobby).map(({ name, who }) => ({ name, who }));
  watchLobby(link, signal, names, (members) => {
    rows = members.map(({ name, who }) =>
      choice<number | null>(name, teams, (team) =>
        "personId" in who ? link.send("edit_person", { ...who, team }) : link.send("set_player_team", { ...who, team }),
      ),
    );
    fill(list, ...rows.map(({ element }) => element), rows.length === 0 && groupWords.nobodyYet());
  });
  const show = (): void => {
    for (const [index, { team }] of (link.lobby ? membersOf(link.lobby) : []).entries()) rows[index]?.show(team);
  };
  for (const news of ["lobby_update", "error"] as const) link.on(news, show, signal);
  show();
  return [el("p", {}, groupWords.teamsWhy()), list];
}
