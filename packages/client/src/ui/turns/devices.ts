/** What each device is called when it is passed round, and how it is shown. */
import type { Slot } from "@romp/shared/protocol/lobby";
import { turnWords } from "../../words/turns.ts";
import { drawing, icon } from "../icon.ts";
import { isolated } from "../wording.ts";
import "./devices.css";

/** Each has a shape too, in a 24-unit square, for whoever cannot tell the colours apart or read their names. */
const PHONES = [
  { colour: "yellow", paint: "#ffd23e", shape: "M12 1l3.3 7 7.7 1-5.6 5.3 1.4 7.7-6.8-3.8L5.2 22l1.4-7.7L1 9l7.7-1z" },
  { colour: "blue", paint: "#5aa2ff", shape: "M12 2a10 10 0 100 20 10 10 0 000-20" },
  { colour: "red", paint: "#ff5a4e", shape: "M12 22C-7 9 5-4 12 6 19-4 31 9 12 22z" },
  { colour: "green", paint: "#4ccb5a", shape: "M12 2l11 19H1z" },
  { colour: "purple", paint: "#b07cff", shape: "M12 1l9 11-9 11-9-11z" },
  { colour: "orange", paint: "#ff922f", shape: "M3 3h18v18H3z" },
  { colour: "pink", paint: "#ff9fd0", shape: "M13 1A11 11 0 1 0 23 16 9 9 0 0 1 13 1z" },
  { colour: "white", paint: "#ffffff", shape: "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z" },
] as const;

const KEYS = "M9 4h6v7H9zM2 13h6v7H2zM9 13h6v7H9zM16 13h6v7h-6z";
const GAMEPAD = "M7 6h10c5 0 9 13 4 13-2 0-3-3-5-3H8c-2 0-3 3-5 3C-2 19 2 6 7 6z";

export type Device = Pick<Slot, "device" | "deviceNumber">;

/** After eight phones the colours come round again, as set 2. */
function phoneOf({ deviceNumber }: Device): (typeof PHONES)[number] & { set: number } {
  const index = (deviceNumber ?? 1) - 1;
  return { ...(PHONES[index % PHONES.length] ?? PHONES[0]), set: Math.floor(index / PHONES.length) + 1 };
}

export const paintOf = (slot: Device): string => (slot.device === "phone" ? phoneOf(slot).paint : "var(--cream)");

export function signOf(slot: Device): SVGElement {
  if (slot.device === "webcam") return icon("camera");
  const shape = slot.device === "phone" ? phoneOf(slot).shape : slot.device === "gamepad" ? GAMEPAD : KEYS;
  return drawing("ui-icon device-sign", 24, shape);
}

export function deviceName(slot: Device): string {
  const { device, deviceNumber } = slot;
  return device === "phone" ? turnWords.phone(phoneOf(slot)) : turnWords.device({ device, number: deviceNumber ?? 1 });
}

/** "Ivy, take the yellow phone". */
export function callOf(slot: Device & Pick<Slot, "name" | "playsWith">, name = isolated(slot.name)): string {
  const { device, deviceNumber, playsWith } = slot;
  if (device !== "phone") return turnWords.takeDevice({ name, device, number: deviceNumber ?? 1 });
  return (playsWith === "camera" ? turnWords.standAtPhone : turnWords.takePhone)({ name, ...phoneOf(slot) });
}
