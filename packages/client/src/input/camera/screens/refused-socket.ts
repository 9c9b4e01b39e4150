import { HTTPS_INFO_PATH, type HttpsInfo, TRUST_CERTIFICATE_PATH } from "@romp/shared/protocol/https-info";
import { api } from "../../../net/api.ts";
import type { PhoneLink } from "../../../net/phone-link.ts";
import { SERVER_URL } from "../../../net/server-address.ts";
import { el } from "../../../ui/dom.ts";
import { button } from "../../../ui/widgets.ts";
import { words } from "../../../words/camera.ts";
import { stepsToTrust } from "./browser-steps.ts";
import { card, steps } from "./card.ts";
import { handOff } from "./hand-off.ts";

/** One failure could be the Wi-Fi. */
const FAILURES_TO_BE_SURE = 2;

/**
 * Some browsers let a page past the certificate warning, but not its socket, and give no reason.
 * The sign is a link that has never connected to a server that answers requests.
 */
export function explainRefusedSocket(link: PhoneLink, signal: AbortSignal): void {
  if (location.protocol !== "https:" || link.playerId) return;
  const watch = new AbortController();
  signal.addEventListener("abort", () => watch.abort());
  let failures = 0;
  let explained = false;
  link.on(
    "status",
    async ({ state }) => {
      if (state === "online" || state === "knocking" || state === "closed") return watch.abort();
      if (state !== "reconnecting" || ++failures < FAILURES_TO_BE_SURE || explained) return;
      const info = await api<HttpsInfo>(HTTPS_INFO_PATH).catch(() => null);
      if (!info?.warning || explained || watch.signal.aborted) return;
      explained = true;
      explain(link, info, watch.signal);
    },
    watch.signal,
  );
}

function explain(link: PhoneLink, { trustable, touchOrigin }: HttpsInfo, signal: AbortSignal): void {
  const title = words.trustTitle();
  const back = (): void => void handOff(link, touchOrigin, "touch");
  const reason = words.trustReason();
  const { href } = new URL(SERVER_URL + TRUST_CERTIFICATE_PATH, location.href);
  const { lines, downloadsHere } = stepsToTrust(navigator, href);
  const remedy = trustable ? steps(...lines) : words.trustImpossible();
  const download = el("a", { className: "ui-button", href }, words.getCertificate());
  const dialog = el(
    "dialog",
    { className: "camera-dialog", ariaLabel: title, attributes: { closedby: "none" } },
    card(
      title,
      [reason, remedy],
      [...(trustable && downloadsHere ? [download] : []), button(words.useTouch(), back, "main")],
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  signal.addEventListener("abort", () => dialog.remove());
}
