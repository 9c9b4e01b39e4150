import { CUP, CUP_OPTIONS } from "@romp/shared/protocol/cup";
import type { Link } from "../net/link.ts";
import { crowdWords } from "../words/crowd.ts";
import { cupWords } from "../words/cup.ts";
import { hostWords } from "../words/host.ts";
import { el, fill } from "./dom.ts";
import type { GameMenu } from "./game-menu.ts";
import { gamePicture } from "./game-picture.ts";
import { peopleIn } from "./seating.ts";
import { watchLobby } from "./watch-lobby.ts";
import { button, choice, toggle } from "./widgets.ts";

function cupSettings(link: Link, signal: AbortSignal): HTMLElement {
  const lengths = [...CUP_OPTIONS.rounds].sort().map((rounds) => [rounds, rounds] as const);
  const rounds = choice<string>(hostWords.rounds(), lengths, (value) =>
    link.send("set_option", { name: "rounds", value }),
  );
  const wait = toggle(hostWords.waitForHost(), hostWords.waitForHostWhy(), (on) =>
    link.send("set_option", { name: "pace", value: on ? "host" : "auto" }),
  );
  const element = el("div", { className: "host-cup" }, rounds.element, wait.element);
  const show = (): void => {
    const { cup, clockPlan, options = {}, phase } = link.lobby ?? {};
    element.hidden = !cup || phase === "playing" || Boolean(clockPlan);
    rounds.show(options.rounds ?? "");
    wait.show(options.pace === "host");
  };
  link.on("lobby_update", show, signal);
  // A refused change leaves the lobby as it was, and the control must go back to match.
  link.on("error", show, signal);
  show();
  return element;
}

/** The Cup with its settings, and then a tile for each game. Only a phone can `pickWorld`: the big screen opens its own. */
export function hostGames(
  link: Link,
  games: GameMenu,
  signal: AbortSignal,
  pickWorld?: (game: string) => void,
): HTMLElement {
  const tile = (
    game: string,
    { title, blurb, needsWorld, iconUrl, maxPlayers: max = Infinity }: GameMenu[string],
  ): HTMLElement => {
    const limit = el("em", { className: "host-limit" });
    const pick = button(el("span", {}, title, " ", el("small", {}, blurb)), () => {
      if (!needsWorld) link.send("select_game", { game });
      else if (pickWorld) pickWorld(game);
      else if (link.lobby?.game !== game) link.send("select_game", { game, home: true });
    });
    pick.title = blurb;
    pick.append(limit);
    pick.prepend(gamePicture(iconUrl, game === CUP ? "trophy" : "star"));
    watchLobby(
      link,
      signal,
      (lobby) => ({
        ariaPressed: String(game === (lobby.cup ? CUP : lobby.game)),
        isBusy: lobby.phase === "playing" && !games[lobby.game]?.needsWorld,
        isTooSmall: peopleIn(lobby) > max,
      }),
      ({ ariaPressed, isBusy, isTooSmall }) => {
        Object.assign(pick, { ariaPressed, disabled: isBusy || isTooSmall });
        fill(limit, isTooSmall && crowdWords.upTo({ max }));
      },
    );
    return pick;
  };
  return el(
    "div",
    { className: "host-games" },
    tile(CUP, { title: cupWords.title(), blurb: cupWords.blurb() }),
    cupSettings(link, signal),
    el("h3", { className: "ui-heading" }, hostWords.oneGame()),
    el("div", { className: "host-tiles" }, ...Object.entries(games).map(([game, listing]) => tile(game, listing))),
  );
}
