import { colorOf, lookOf } from "@romp/shared/looks";
import { followGames, gameClient } from "../games/offer.ts";
import { adoptHandoff, type Controls } from "../input/camera/handoff.ts";
import { heroPortrait } from "../kit/heroes/portrait.ts";
import { BodyInput } from "../net/body-input.ts";
import type { FramedSeat } from "../net/framed-seat.ts";
import { PhoneLink } from "../net/phone-link.ts";
import { el, fill } from "../ui/dom.ts";
import { hostAlerts } from "../ui/host-alerts.ts";
import { mountLinkOverlay } from "../ui/link-overlay.ts";
import { isCrowd } from "../ui/seating.ts";
import { toast } from "../ui/toast.ts";
import { holdWakeLock } from "../ui/wake-lock.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { whenPeopleAreListed } from "../ui/when-people-are-listed.ts";
import { phoneWords } from "../words/phone.ts";
import { ControlsArea } from "./controls-area.ts";
import { countdown } from "./countdown.ts";
import { cupPanel } from "./cup-panel.ts";
import { followRole } from "./follow-role.ts";
import { heroPicker } from "./hero-picker.ts";
import { mountIdleBanner } from "./idle-banner.ts";
import { letGoWhenAbsent } from "./let-go.ts";
import { readyRow } from "./ready-row.ts";
import { resultCard } from "./result-card.ts";
import { roster } from "./roster.ts";
import { promptOf, screenOf } from "./screen.ts";
import { topBar } from "./top-bar.ts";
import "./party-page.css";

/** One party, from joining to leaving. */
export function mountPartyPage(joinId: string, onExit: () => void, signal: AbortSignal): PhoneLink {
  const link = new PhoneLink(joinId);
  const firstControls = adoptHandoff(link);
  followGames(link, signal);
  link.connect();
  // Queued behind the link's own next step, so that its socket opens while the page is built. No answer can come sooner.
  queueMicrotask(() => buildPage(link, firstControls, onExit, signal));
  return link;
}

/** Two places that stay empty until the party is a crowd. */
function findMePlaces(link: PhoneLink, signal: AbortSignal): [inBar: HTMLElement, byHero: HTMLElement] {
  const [inBar, byHero] = [el("div", { className: "find-me-place" }), el("div", { className: "find-me-place" })];
  let isShown = false;
  watchLobby(link, signal, isCrowd, async (isNeeded) => {
    const code = isNeeded && (await import("./find-me.ts").catch(() => null));
    if (!code || isShown) return;
    isShown = true;
    code.showFindMe(link, inBar, byHero, signal);
  });
  return [inBar, byHero];
}

function buildPage(link: PhoneLink, firstControls: Controls, onExit: () => void, signal: AbortSignal): void {
  const leave = (): void => {
    link.leave();
    onExit();
  };
  link.on("error", ({ message }) => toast(message), signal);
  followRole(
    link,
    (life, isFirst) => buildController(link, isFirst ? firstControls : "touch", leave, life),
    leave,
    signal,
  );
  signal.addEventListener("abort", () => {
    link.disconnect();
    delete document.body.dataset.phase;
  });
  // Leaving from the overlay keeps the token, since another tab may be using the seat.
  mountLinkOverlay(link, {
    onLeave: onExit,
    leaveLabel: phoneWords.anotherCode(),
    portrait: (sizePx, move) => heroPortrait(lookOf(link.slot ?? undefined) ?? "zip", sizePx, move),
    signal,
  });
  holdWakeLock(signal);
}

/** Every part is built once for a seat, and party-page.css shows those a screen needs. */
function buildController(link: PhoneLink, firstControls: Controls, leave: () => void, signal: AbortSignal): void {
  const body = new BodyInput(link);
  const detail: FramedSeat = { link, body, page: window, signal };
  frameElement?.dispatchEvent(new CustomEvent("romp:seat", { detail }));
  const page = el("main", { className: "party" });
  const showSource = (source: Controls): void => {
    page.classList.toggle("with-camera", source === "camera");
    page.classList.toggle("with-motion", source === "motion");
  };
  const controls = new ControlsArea(link, body, showSource, signal);

  const prompt = el("p", { className: "prompt", role: "status" });
  const [inBar, byHero] = findMePlaces(link, signal);
  const alerts = hostAlerts(link, signal);
  page.append(
    el("h1", { className: "unseen" }, "Romp"),
    topBar(link, inBar, leave, signal),
    alerts,
    el(
      "div",
      { className: "panel" },
      resultCard(link, signal),
      cupPanel(link, page, signal),
      prompt,
      heroPicker(link, signal, byHero),
      readyRow(link, (source) => controls.use(source), signal),
    ),
    el("section", { className: "scores", ariaLabel: phoneWords.scores(), tabIndex: 0 }, roster(link, signal)),
    controls.element,
    countdown(link, (on) => page.classList.toggle("counting", on), signal),
  );

  watchLobby(
    link,
    signal,
    (lobby) => {
      const own = link.slot;
      if (!own) return null;
      const screen = screenOf(lobby, own, gameClient(lobby.game)?.needsWorld === true);
      const { phase, game, hostId } = lobby;
      const isHost = hostId === own.playerId;
      return { screen, phase, game, isHost, look: lookOf(own), text: promptOf(lobby, own, screen) };
    },
    (view) => {
      if (!view) return;
      document.body.dataset.phase = view.phase;
      page.dataset.screen = view.screen;
      page.classList.toggle("picking", view.look === null);
      page.style.setProperty("--hero", view.look && colorOf(view.look));
      alerts.hidden = !view.isHost;
      fill(prompt, view.text);
      controls.follow(view.screen, view.game);
    },
  );

  signal.addEventListener("abort", () => {
    body.dispose();
    page.remove();
  });
  document.body.prepend(page);
  letGoWhenAbsent(link, controls, signal);
  mountIdleBanner(link, signal);
  whenPeopleAreListed(
    link,
    signal,
    () => import("./turns/show-turns.ts"),
    ({ showTurns }) => showTurns(link, page, signal),
  );
  if (firstControls !== "touch") controls.use(firstControls);
}
