import { ADMISSIONS, MAX_PLAYER_COUNT } from "@romp/shared/protocol/lobby";
import type { Link } from "../net/link.ts";
import { hostWords } from "../words/host.ts";
import { el, fill } from "./dom.ts";
import type { GameMenu } from "./game-menu.ts";
import { hostAlerts } from "./host-alerts.ts";
import { hostGames } from "./host-games.ts";
import { hostPlayers } from "./host-players.ts";
import { hostSteps } from "./host-steps.ts";
import { withMore } from "./more/more.ts";
import { watchLobby } from "./watch-lobby.ts";
import { choice, toggle } from "./widgets.ts";
import { capitalised } from "./wording.ts";
import "./host-panel.css";

/** What only a phone has. */
interface HostSeat {
  playerId(): string | null;
  pickWorld(game: string): void;
  listWorlds(game: string): void;
  /** Never on the big screen, which is what the code is hidden from. */
  links: HTMLElement;
}

function countChoice(link: Link, maxPlayers: number): ReturnType<typeof choice<number | null>> {
  const counts = Array.from({ length: Math.min(maxPlayers, MAX_PLAYER_COUNT) }, (_, index) => index + 1);
  return choice(
    hostWords.playerCount(),
    [null, ...counts].map((players) => [players, String(players ?? hostWords.everyone())] as const),
    (playerCount) => link.send("set_player_count", { playerCount }),
  );
}

function settings(link: Link, games: GameMenu, signal: AbortSignal): HTMLElement[] {
  const forGame = el("div", { className: "host-panel" });
  let count = countChoice(link, MAX_PLAYER_COUNT);
  const admissions = choice(
    hostWords.admission(),
    ADMISSIONS.map((admission) => [admission, hostWords[admission]()] as const),
    (admission) => link.send("set_admission", { admission }),
  );
  const hide = toggle(hostWords.hideCode(), hostWords.hideCodeWhy(), (hidden) =>
    link.send("set_code_hidden", { hidden }),
  );
  let options: [string, ReturnType<typeof choice<string>>][] = [];

  watchLobby(
    link,
    signal,
    ({ game, maxPlayers }) => ({ game, maxPlayers }),
    ({ game, maxPlayers }) => {
      count = countChoice(link, maxPlayers);
      options = Object.entries(games[game]?.options ?? {}).map(([name, { label, values, nameOf = capitalised }]) => {
        const labelled = values.map((value) => [value, nameOf(value)] as const);
        return [name, choice(label, labelled, (value) => link.send("set_option", { name, value }))];
      });
      fill(forGame, ...options.map(([, { element }]) => element), count.element);
    },
  );

  const show = (): void => {
    const { lobby } = link;
    if (!lobby) return;
    const isCupUnderWay = lobby.cup !== null && lobby.cup.stage !== "opening";
    forGame.hidden = lobby.phase === "playing" || isCupUnderWay || games[lobby.game]?.needsWorld === true;
    for (const [name, option] of options) option.show(lobby.options[name] ?? "");
    count.show(lobby.playerCount);
    admissions.show(lobby.admission);
    hide.show(lobby.codeHidden);
  };
  link.on("lobby_update", show, signal);
  // A refused change leaves the lobby as it was, and the control must go back to match.
  link.on("error", show, signal);
  show();
  return [forGame, admissions.element, hide.element];
}

/** The host's controls, for the host's phone and the display that created the session. It wants a `--night` ground. */
export function hostPanel(link: Link, games: GameMenu, signal: AbortSignal, seat?: HostSeat): HTMLElement {
  const playerId = (): string | null => seat?.playerId() ?? null;
  const everyday = [
    hostSteps(link, signal),
    hostGames(link, games, signal, seat?.pickWorld),
    hostPlayers(link, games, signal, playerId),
    ...settings(link, games, signal),
    seat?.links,
  ];
  const pages = withMore(everyday, { link, games, signal, playerId, isBigScreen: !seat, listWorlds: seat?.listWorlds });
  return el("div", { className: "host-panel" }, hostAlerts(link, signal), ...pages);
}
