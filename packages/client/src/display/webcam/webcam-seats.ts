import { sessionIdOf } from "@romp/shared/protocol/invite";
import { nanoid } from "nanoid";
import type { Look } from "../../input/camera/room/people/look.ts";
import { People, type Player } from "../../input/camera/room/people/people.ts";
import type { RoomPicture } from "../../input/camera/room/people/tracks.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { PhoneLink } from "../../net/phone-link.ts";
import { PlayerMemory } from "../../net/player-memory.ts";
import { tabStorage } from "../../net/storage.ts";
import { linkNotice } from "../../ui/link-notice.ts";
import { toast } from "../../ui/toast.ts";
import { webcamWords } from "../../words/webcam.ts";
import { WebcamSeat } from "./webcam-seat.ts";

const STORAGE_KEY = "romp:webcam-seats";

/** What lets a reloaded page give each person their own seat again. Of the picture, it holds two colours each. */
interface Kept {
  sessionId: string;
  allowsSitting: boolean;
  seats: { key: string; look: Look; seated: boolean }[];
}

/** Gives each of the camera's players a seat in the display's party, and frees it when they have gone. */
export class WebcamSeats {
  readonly people = new People();
  readonly #display: DisplayLink;
  /** With the key of each one's memory, which is new for every person so that nobody inherits another's points. */
  readonly #seats = new Map<WebcamSeat, string>();
  #sessionId: string;

  constructor(display: DisplayLink, signal: AbortSignal) {
    this.#display = display;
    this.#sessionId = sessionIdOf(display.invite?.sessionId ?? "");
    display.on("session:created", ({ sessionId }) => this.#follow(sessionIdOf(sessionId)), signal);
    this.#restore();
    addEventListener("pagehide", () => this.#keep(), { signal });
    signal.addEventListener("abort", () => {
      this.#leaveAll();
      tabStorage.removeItem(STORAGE_KEY);
    });
  }

  get all(): WebcamSeat[] {
    return [...this.#seats.keys()];
  }

  follow(picture: RoomPicture): void {
    this.people.see(picture);
    const newcomers = this.people.players.filter((player) => !this.all.some((seat) => seat.player === player));
    for (const player of newcomers) this.#seat(player, nanoid());
    if (newcomers.length > 0) this.#keep();
    for (const seat of this.all) {
      seat.follow(picture.timeMs, picture.aspect);
      if (seat.absence(picture.timeMs) >= 1) seat.link.leave();
    }
  }

  #follow(sessionId: string): void {
    if (sessionId === this.#sessionId) return;
    this.#leaveAll();
    this.#sessionId = sessionId;
    this.#restore();
  }

  #leaveAll(): void {
    for (const { link } of this.all) link.leave();
  }

  #keep(): void {
    const seats = [...this.#seats].map(([{ player }, key]) => ({ key, look: player.look, seated: player.seated }));
    const kept: Kept = { sessionId: this.#sessionId, allowsSitting: this.people.allowsSitting, seats };
    tabStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
  }

  #restore(): void {
    const kept: Kept | null = JSON.parse(tabStorage.getItem(STORAGE_KEY) ?? "null");
    if (kept?.sessionId !== this.#sessionId) return;
    this.people.allowsSitting = kept.allowsSitting;
    for (const { key, look, seated } of kept.seats)
      this.#seat(this.people.expect(look, seated, performance.now()), key);
  }

  #seat(player: Player, key: string): void {
    const memory = new PlayerMemory(tabStorage, `romp:webcam:${key}`);
    const link = new PhoneLink(this.#display.invite?.sessionId ?? "", memory);
    const life = new AbortController();
    const seat = new WebcamSeat(player, link, life.signal);
    this.#seats.set(seat, key);
    link.on(
      "status",
      (status) => {
        if (status.state !== "closed") return;
        const isNews = status.reason !== "left" && status.reason !== "ended";
        if (isNews) toast(webcamWords.noSeat({ reason: linkNotice(status)?.title ?? "" }));
        life.abort();
        for (const name of ["name", "deviceId", `token:${link.sessionId}`] as const) memory.set(name, undefined);
        this.#seats.delete(seat);
        this.people.forget(player);
        this.#keep();
      },
      life.signal,
    );
    link.connect();
  }
}
