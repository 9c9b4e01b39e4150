import type { InCharge } from "@romp/shared/protocol/group";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { groupWords } from "../../words/groups.ts";
import { type Child, el, fill } from "../dom.ts";
import { deviceName } from "../turns/devices.ts";
import { watchLobby } from "../watch-lobby.ts";
import { button } from "../widgets.ts";
import type { TopicContext } from "./topics.ts";
import "./groups.css";

function phonesIn({ slots }: Lobby): { playerId: string; name: string; device: string | false }[] {
  return slots.flatMap((slot) => {
    const { playerId, name, bot, connected, playsWith } = slot;
    if (!playerId || bot || !connected || playsWith === "screen") return [];
    return { playerId, name, device: slot.personId !== null && deviceName(slot) };
  });
}

/** The big screen's say on which phone is the adult's, whoever scanned first. */
function phonePicker({ link, signal }: TopicContext): HTMLElement {
  const picks = el("div", { className: "group-picks" });
  watchLobby(link, signal, phonesIn, (phones) => {
    const buttons = phones.map(({ playerId, name, device }) => {
      const label = el("span", {}, el("bdi", {}, name), " ", el("small", {}, device));
      const pick = button(label, () => link.send("set_in_charge", { inCharge: "phone", playerId }));
      pick.ariaLabel = groupWords.putInCharge({ name });
      return pick;
    });
    fill(picks, ...buttons);
  });
  return el("div", { className: "group-part" }, el("p", {}, groupWords.pickPhone()), picks);
}

export function page(context: TopicContext): Child[] {
  const { link, signal, isBigScreen } = context;
  const ways = el("div", { className: "group-ways", role: "group", ariaLabel: groupWords.controlsAreWith() });
  const texts: Record<InCharge, [string, string]> = {
    players: [groupWords.players(), groupWords.playersWhy()],
    screen: [groupWords.screen(), groupWords.screenWhy()],
    phone: [isBigScreen ? groupWords.adultsPhone() : groupWords.thisPhone(), groupWords.phoneWhy()],
  };
  const buttons = Object.entries(texts).map(([inCharge, [label, why]]) => {
    const way = button(el("span", {}, label, " ", el("small", {}, why)), () => {
      if (way.ariaPressed !== "true") link.send("set_in_charge", { inCharge: inCharge as InCharge });
    });
    return { inCharge, way };
  });
  fill(ways, ...buttons.map(({ way }) => way));
  watchLobby(
    link,
    signal,
    ({ inCharge }) => inCharge,
    (now) => {
      for (const { inCharge, way } of buttons) {
        way.ariaPressed = String(inCharge === now);
        // The big screen is no phone, and picks one below.
        way.hidden = isBigScreen && inCharge === "phone" && now !== "phone";
      }
    },
  );
  const heading = el("h4", { className: "ui-heading" }, groupWords.controlsAreWith());
  return [el("div", {}, heading, ways), isBigScreen && phonePicker(context)];
}
