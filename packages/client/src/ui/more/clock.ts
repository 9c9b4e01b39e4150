/** The host's page for a Cup by the clock. */
import { CLOCK_MINUTES, CLOCK_MOVES, type ClockPlan, usesThumbs } from "@romp/shared/protocol/clock";
import { CUP } from "@romp/shared/protocol/cup";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { clockSettingWords as words } from "../../words/clock-settings.ts";
import { crowdWords } from "../../words/crowd.ts";
import { type Child, el, fill } from "../dom.ts";
import { gamePicture } from "../game-picture.ts";
import { peopleIn } from "../seating.ts";
import { watchLobby } from "../watch-lobby.ts";
import { button, choice, toggle } from "../widgets.ts";
import type { TopicContext } from "./topics.ts";
import "./clock.css";

const FIRST_PLAN: ClockPlan = { minutes: 10, games: [], bodiesOnly: false, together: false, followAlong: false };

/** A tile for each game, and one for all of them. `toggleGame` is given null for that one. */
function gameTiles({ games }: TopicContext, toggleGame: (id: string | null) => void) {
  const all = button(words.allGames(), () => toggleGame(null));
  const tiles = Object.entries(games).flatMap(([id, game]) => {
    const limit = el("em", { className: "host-limit" });
    const tile = button(el("span", {}, game.title), () => toggleGame(id));
    tile.prepend(gamePicture(game.iconUrl), limit);
    return game.inCup ? { id, game, tile, limit } : [];
  });
  const grid = el("div", { className: "host-tiles" }, all, ...tiles.map(({ tile }) => tile));
  return {
    element: el("fieldset", { className: "ui-group host-games" }, el("legend", {}, words.games()), grid),
    show(plan: ClockPlan, people: number): void {
      const allowed = CLOCK_MOVES[people === 0 || plan.followAlong ? "copied" : plan.bodiesOnly ? "body" : "any"];
      all.ariaPressed = String(plan.games.length === 0);
      for (const { id, game, tile, limit } of tiles) {
        const { maxPlayers: max = Number.POSITIVE_INFINITY, reads = [] } = game;
        tile.ariaPressed = String(plan.games.includes(id));
        // Still a choice, since the plan is kept for other days and other people.
        tile.classList.toggle("unsuited", people > max || !reads.every((move) => allowed.includes(move)));
        fill(limit, people > max && crowdWords.upTo({ max }));
      }
    },
  };
}

/** Those whom bodies only would leave with nothing to press, each with a switch that excuses them. */
function thumbsList({ link, signal }: TopicContext): HTMLElement {
  const list = el("fieldset", { className: "ui-group" });
  const switches = new Map<string | null, ReturnType<typeof toggle>>();
  const onThumbs = ({ slots, clockPlan }: Lobby) =>
    slots.flatMap(({ playerId, name, bot, ...slot }) =>
      clockPlan?.bodiesOnly && playerId && !bot && usesThumbs(slot) ? { playerId, name } : [],
    );
  watchLobby(link, signal, onThumbs, (people) => {
    switches.clear();
    for (const { playerId, name } of people)
      switches.set(
        playerId,
        toggle(name, "", (allowed) => link.send("allow_thumbs", { playerId, allowed })),
      );
    list.hidden = people.length === 0;
    const rows = [...switches.values()].map(({ element }) => element);
    fill(list, el("legend", {}, words.thumbs()), el("small", {}, words.thumbsWhy()), ...rows);
  });
  const show = (): void => {
    for (const { playerId, mayUseThumbs } of link.lobby?.slots ?? []) switches.get(playerId)?.show(mayUseThumbs);
  };
  for (const news of ["lobby_update", "error"] as const) link.on(news, show, signal);
  show();
  return list;
}

export function page(context: TopicContext): Child[] {
  const { link, signal } = context;
  /** As last asked for, so that a second tap builds on a first that the server has yet to answer. */
  let plan = link.lobby?.clockPlan ?? FIRST_PLAN;
  const ask = (change: Partial<ClockPlan>): void => {
    plan = { ...plan, ...change };
    if (!link.lobby?.cup) link.send("select_game", { game: CUP });
    link.send("set_clock", { plan });
  };

  const lengths = CLOCK_MINUTES.map((count) => [count, String(count)] as const);
  const minutes = choice<ClockPlan["minutes"] | null>(words.minutes(), [[null, words.off()], ...lengths], (count) =>
    count ? ask({ minutes: count }) : link.send("set_clock", { plan: null }),
  );
  const bodies = toggle(words.bodiesOnly(), words.bodiesOnlyWhy(), (bodiesOnly) => ask({ bodiesOnly }));
  const together = toggle(words.together(), words.togetherWhy(), (on) => ask({ together: on }));
  const follow = toggle(words.followAlong(), words.followAlongWhy(), (followAlong) => ask({ followAlong }));
  const tiles = gameTiles(context, (id) => {
    const others = plan.games.filter((other) => other !== id);
    ask({ games: id === null ? [] : plan.games.includes(id) ? others : [...others, id] });
  });
  const note = el("small");
  const start = button(words.start(), () => link.send("start_game"), "main");
  const startRow = el("div", { className: "host-row host-steps" }, start, note);
  const details = el(
    "div",
    { className: "host-panel" },
    startRow,
    bodies.element,
    together.element,
    follow.element,
    tiles.element,
  );
  const form = el(
    "fieldset",
    { className: "ui-group" },
    el("div", { className: "host-panel" }, minutes.element, details),
  );
  const about = el("p", { role: "status" });

  const viewOf = (lobby: Lobby) => ({
    chosen: lobby.cup && lobby.clockPlan,
    people: peopleIn(lobby),
    isBusy: lobby.cup !== null && lobby.cup.stage !== "opening" && lobby.cup.stage !== "finale",
  });
  const show = ({ chosen, people, isBusy }: ReturnType<typeof viewOf>): void => {
    plan = chosen ?? plan;
    form.disabled = startRow.hidden = isBusy;
    details.hidden = !chosen;
    minutes.show(chosen?.minutes ?? null);
    bodies.show(plan.bodiesOnly);
    together.show(plan.together);
    follow.show(plan.followAlong);
    // With nobody seated there is no choice to make.
    follow.element.hidden = people === 0 && !plan.followAlong;
    tiles.show(plan, people);
    fill(about, isBusy ? words.underWay() : words.about());
    fill(note, people === 0 ? words.nobodySeated() : words.everyonePlays());
  };
  watchLobby(link, signal, viewOf, show);
  // A refused change leaves the lobby as it was, and the controls must go back to match.
  link.on("error", () => link.lobby && show(viewOf(link.lobby)), signal);
  return [about, form, thumbsList(context)];
}
