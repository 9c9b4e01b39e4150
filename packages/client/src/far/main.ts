/** `/far/:id`: the phone's page and the display's, each in a frame, for a friend who has one device and no big screen. */
import "./page.css";
import type { FramedSeat, OwnScreenFrame } from "../net/framed-seat.ts";
import { BASE_PATH, pagePath } from "../net/server-address.ts";
import { el } from "../ui/dom.ts";
import { farWords } from "../words/far.ts";

const picture = el("div", { className: "picture" });
const controls = el("iframe", {
  className: "controls",
  title: farWords.controls(),
  src: BASE_PATH + pagePath().replace("/far", "/play") + location.search + location.hash,
});
let seated = new AbortController();

const giveKeysToControls = (): void => controls.contentWindow?.focus();

/** Its listeners on the seat must go before it does. */
function openScreen(seat: FramedSeat): AbortController {
  const life = new AbortController();
  const src = `${BASE_PATH}/watch/${seat.link.sessionId}${location.search}`;
  const screen: OwnScreenFrame = el("iframe", { title: farWords.game(), src });
  screen.seat = { ...seat, signal: life.signal };
  picture.append(screen);
  life.signal.addEventListener("abort", () => queueMicrotask(() => screen.remove()));
  return life;
}

function follow(seat: FramedSeat): void {
  const { link } = seat;
  seated.abort();
  seated = new AbortController();
  const { signal } = seated;
  let screen: AbortController | null = null;

  const show = (): void => {
    // In a world the phone's page draws the game itself.
    const drawsItself = link.slot?.playing === true && link.lobby?.worldId !== null && link.frame !== null;
    picture.hidden = seat.signal.aborted || signal.aborted || drawsItself || link.status.state === "closed";
    if (picture.hidden) {
      screen?.abort();
      screen = null;
    } else if (link.slot && link.status.state === "online") screen ??= openScreen(seat);
  };
  for (const news of ["status", "lobby_update", "game:state"] as const) link.on(news, show, signal);
  seat.signal.addEventListener("abort", show, { signal });
  signal.addEventListener("abort", show);
  // They may have left for another party, or another language. A reload must bring back the same.
  link.on("session:joined", () => followAddress(seat), signal);
  show();
  giveKeysToControls();
}

function followAddress({ page: { location } }: FramedSeat): void {
  history.replaceState(null, "", `${BASE_PATH}/far/${location.pathname.split("/play/").pop()}${location.search}`);
}

controls.addEventListener("romp:seat", ({ detail }) => follow(detail));
addEventListener("focus", giveKeysToControls);
document.body.append(el("main", {}, picture, el("div", { className: "handset" }, controls)));
