import "../ui/theme.css";
import "./page.css";
import { isDoor } from "@romp/shared/protocol/invite";
import { BASE_PATH, joinIdInAddress } from "../net/server-address.ts";
import { mountCodeEntry } from "./code-entry.ts";
import { mountPartyPage } from "./party-page.ts";

let page = new AbortController();

/** Shows whatever the address names: `/play` asks for a code, and `/play/:id` is that party, or saved room, in every phase. */
function route(): void {
  page.abort();
  page = new AbortController();
  document.body.replaceChildren();
  const sessionId = joinIdInAddress();
  const { signal } = page;
  const exit = (): void => go("/play");
  if (sessionId && isDoor(sessionId)) {
    import("./room-page.ts").then(
      ({ mountRoomPage }) => mountRoomPage(sessionId, mountPartyPage, exit, signal),
      () => mountPartyPage(sessionId, exit, signal),
    );
  } else if (sessionId) mountPartyPage(sessionId, exit, signal);
  else mountCodeEntry((found) => go(`/play/${found}`), signal);
}

function go(path: string): void {
  history.pushState(null, "", BASE_PATH + path);
  route();
}

addEventListener("popstate", route);
route();
