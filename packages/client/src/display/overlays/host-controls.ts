import { withGames } from "../../games/offer.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { hostAlerts } from "../../ui/host-alerts.ts";
import { hostPanel } from "../../ui/host-panel.ts";
import { icon } from "../../ui/icon.ts";
import { guardTaps } from "../../ui/tap-guard.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { button } from "../../ui/widgets.ts";
import { commonWords } from "../../words/common.ts";
import "./host-controls.css";

/** The host's panel, and what the host must see while it is shut. A watching display gets neither. */
export function hostControls(link: DisplayLink, signal: AbortSignal): { button: HTMLElement; alerts: HTMLElement } {
  const close = button(icon("close"), () => drawer.close());
  close.ariaLabel = commonWords.close();
  const drawer = el("dialog", {
    className: "host-drawer",
    ariaLabel: commonWords.hostControls(),
    attributes: { closedby: "any" },
  });
  fill(
    drawer,
    el("header", {}, el("h2", {}, commonWords.hostControls()), close),
    withGames(signal, (games, life) => hostPanel(link, games, life)),
  );
  const open = button(icon("crown"), () => drawer.showModal());
  open.ariaLabel = open.title = commonWords.hostControls();
  const alerts = el("div", { className: "host-corner" }, hostAlerts(link, signal), guardTaps(drawer));

  const offer = (): void => {
    open.hidden = alerts.hidden = !link.isCreator;
  };
  link.on("session:created", offer, signal);
  offer();
  // The panel must not cover the game that it has just started or resumed.
  watchLobby(
    link,
    signal,
    ({ phase }) => phase,
    () => drawer.close(),
  );
  watchLobby(
    link,
    signal,
    ({ pausedByHost }) => pausedByHost,
    (isPaused) => isPaused || drawer.close(),
  );
  // Closing hands the focus back to the button, which would then take Enter and Space from the keyboard's player.
  drawer.addEventListener("close", () => open.blur());
  return { button: open, alerts };
}
