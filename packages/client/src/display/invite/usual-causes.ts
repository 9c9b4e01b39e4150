import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { el } from "../../ui/dom.ts";
import { button } from "../../ui/widgets.ts";
import { around } from "../../ui/wording.ts";
import { noPhonesWords } from "../../words/no-phones.ts";
import "./usual-causes.css";

type Links = Pick<ServerMessages["session:created"], "joinUrl" | "otherJoinUrls">;
type Cause = "wifi" | "guest" | "firewall" | "vpn" | "address" | "offline" | "internet";

const COMMAND = "romp doctor";
const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;
const HOME_NETWORK = /^(\d+(\.\d+){3}|[^.]+|.+\.(local|lan|home|internal|arpa))$/;

/** Likeliest first. Wi-Fi has nothing to do with a server on the internet. */
export function causesFor({ joinUrl, otherJoinUrls }: Links): Cause[] {
  const { hostname } = new URL(joinUrl ?? location.href);
  if (THIS_MACHINE.test(hostname)) return ["offline"];
  if (!HOME_NETWORK.test(hostname)) return ["internet", "vpn"];
  return ["wifi", "guest", "firewall", "vpn", ...(otherJoinUrls.length > 0 ? (["address"] as const) : [])];
}

/** It stands on the empty stage, below the QR code, and takes no focus. */
export function usualCauses(links: Links, onHide: () => void): HTMLElement {
  const causes = causesFor(links);
  const items = causes.map((cause) =>
    el("li", {}, el("h3", {}, noPhonesWords[cause]()), noPhonesWords[`${cause}Advice`]()),
  );
  const doctor = around(el("kbd", {}, COMMAND), (command) => noPhonesWords.doctor({ command }));
  const card = el(
    "aside",
    {},
    el("header", {}, el("h2", {}, noPhonesWords.title()), button(noPhonesWords.close(), onHide)),
    el("ul", {}, ...items),
    !causes.includes("internet") && el("p", {}, ...doctor),
  );
  return el("div", { className: "frame usual-causes" }, card);
}
