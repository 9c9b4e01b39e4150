import "../ui/theme.css";
import "./page.css";
import { BASE_PATH, joinIdInAddress } from "../net/server-address.ts";
import { mountCodeEntry } from "./code-entry.ts";
import { mountPartyPage } from "./party-page.ts";

let page = new AbortController();

/** Shows whatever the address names: `/play` asks for a code, and `/play/:id` is that party in every phase. */
function route(): void {
  page.abort();
  page = new AbortController();
  document.body.replaceChildren();
  const sessionId = joinIdInAddress();
  if (sessionId) mountPartyPage(sessionId, () => go("/play"), page.signal);
  else mountCodeEntry((found) => go(`/play/${found}`), page.signal);
}

function go(path: string): void {
  history.pushState(null, "", BASE_PATH + path);
  route();
}

addEventListener("popstate", route);
route();
