import { whenPeopleAreListed } from "../ui/when-people-are-listed.ts";
import { displayWords } from "../words/display.ts";
import { audienceChip } from "./audience/audience-chip.ts";
import { risingCheers } from "./audience/rising-cheers.ts";
import "../ui/theme.css";
import "../ui/widgets.css";
import "./page.css";
import { followGames } from "../games/offer.ts";
import { heroPortrait } from "../kit/heroes/portrait.ts";
import { Sound } from "../kit/sound/sound.ts";
import { DisplayLink } from "../net/display-link.ts";
import { holdRoomKey } from "../net/room-key.ts";
import { BASE_PATH, pagePath } from "../net/server-address.ts";
import { goalMeter, timeLeft } from "../ui/clock-gauges.ts";
import { el } from "../ui/dom.ts";
import { mountLinkOverlay } from "../ui/link-overlay.ts";
import { toast } from "../ui/toast.ts";
import { holdWakeLock } from "../ui/wake-lock.ts";
import { readAddress } from "./address.ts";
import { askForGame } from "./asked-game.ts";
import { Canvas } from "./canvas.ts";
import { followCues } from "./clock/follow-cues.ts";
import { offerCauses } from "./invite/offer-causes.ts";
import { TriedMoves } from "./lobby/tried-moves.ts";
import { cameraHints } from "./overlays/camera-hints.ts";
import { cornerButtons } from "./overlays/corner-buttons.ts";
import { hostControls } from "./overlays/host-controls.ts";
import { startAndPause } from "./overlays/start-and-pause.ts";
import { statusStrip } from "./overlays/status-strip.ts";
import { OwnLink } from "./own/own-link.ts";
import { OwnPads } from "./own/own-pads.ts";
import { keysGuide, ownCorner, ownSeat } from "./own/own-screen.ts";
import { padGuide } from "./pads/pad-guide.ts";
import { PadPlayers } from "./pads/pad-players.ts";
import { steerByRemote } from "./remote/remote.ts";
import { roomChip } from "./room/room-chip.ts";
import { followScreens } from "./screens.ts";
import { playSoundtrack } from "./soundtrack.ts";
import { connectOrOfferWayBack } from "./way-back.ts";
import { webcamSwitch } from "./webcam/webcam-switch.ts";

const address = readAddress({ pathname: pagePath(), searchParams: new URLSearchParams(location.search) });
const link = ownSeat ? new OwnLink(ownSeat) : new DisplayLink(address);
const sound = new Sound();
const tried = new TriedMoves(link);
const pads = ownSeat ? new OwnPads(link, ownSeat) : new PadPlayers(link);
/** Never aborts: what is mounted here lasts as long as the page. */
const { signal } = new AbortController();

const canvasLayer = el("div", { className: "layer canvas", ariaHidden: "true" });
const screenLayer = el("main", { className: "layer" });
const strip = el(
  "footer",
  { className: "strip" },
  roomChip(link, signal),
  timeLeft(link, signal),
  goalMeter(link, signal),
  audienceChip(link, signal),
  statusStrip(link, signal),
);
strip.append(padGuide(link, pads));
document.body.append(
  canvasLayer,
  screenLayer,
  followCues(link, signal),
  ...(ownSeat ? [] : [webcamSwitch(link, signal), offerCauses(link)]),
  startAndPause(link, signal),
  risingCheers(link, signal),
  cameraHints(link, signal),
  strip,
);
if (ownSeat) {
  // The phone's page beside it has the menus, and says when the link is down.
  strip.append(keysGuide(ownSeat, pads));
  document.body.append(ownCorner(ownSeat, sound));
} else {
  const host = hostControls(link, signal);
  document.body.append(
    el("a", { className: "ui-button main wrong-screen", href: `${BASE_PATH}/play` }, displayWords.wrongScreen()),
    host.alerts,
    cornerButtons(sound, host.button),
  );
  mountLinkOverlay(link, {
    onLeave(): void {
      holdRoomKey(undefined);
      link.startAfresh();
    },
    leaveLabel: displayWords.newParty(),
    portrait: (sizePx, move) => heroPortrait("zip", sizePx, move),
  });
}

followGames(link, signal);
followScreens({ link, sound, tried, pads, canvas: new Canvas(canvasLayer) }, screenLayer);
playSoundtrack(link, sound, tried);
whenPeopleAreListed(
  link,
  signal,
  () => import("./turns/show-turns.ts"),
  ({ showTurns }) => showTurns({ link, sound }, screenLayer, strip, signal),
);
holdWakeLock();
steerByRemote(link, pads, signal);

link.on("lobby_update", ({ lobby }) => {
  document.body.dataset.phase = lobby.phase;
});
link.on("error", ({ message }) => toast(message));
link.on("session:created", () => {
  if (!link.isCreator || !pagePath().startsWith("/watch/")) return;
  history.replaceState(null, "", `${BASE_PATH}/`);
  toast(displayWords.stoppedWatching());
});
// A bookmark differs from this page only in its fragment, so opening it here loads nothing by itself.
addEventListener("hashchange", () => location.hash.startsWith("#room=") && location.reload());
if (address.problem) toast(address.problem);
void askForGame(link, address.game).then(() => connectOrOfferWayBack(link));
