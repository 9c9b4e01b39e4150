/** What one of the audience may do. It is counted here, and nobody else hears of it until the next tally. */
import { CHEER_GAP_MS, type Cheer } from "../../protocol/audience.ts";
import { Refusal } from "../../protocol/codes.ts";
import { openBallot } from "../cup/controls.ts";
import type { SessionMessage } from "../dispatch.ts";
import { tell } from "../notices.ts";
import { seatOf } from "../roster.ts";
import type { Session } from "../session.ts";
import { type Audience, type Fan, setBacking, setBallot, setWantsSeat } from "./audience.ts";
import { statusOfFan } from "./describe.ts";

function cheer({ cheers }: Audience, fan: Fan, kind: Cheer, nowMs: number): void {
  if (nowMs - fan.cheeredAtMs < CHEER_GAP_MS) return;
  fan.cheeredAtMs = nowMs;
  cheers[kind] = (cheers[kind] ?? 0) + 1;
}

export function controlFan(session: Session, fan: Fan, message: SessionMessage, nowMs: number): void {
  const { audience } = session;
  if (message.kind === "host") throw Refusal.of("NOT_HOST", "notHost");
  if (message.kind === "seat" && message.type === "vote_game") {
    openBallot(session, message.data.game);
    return setBallot(audience, fan, message.data.game);
  }
  if (message.kind !== "audience") throw Refusal.of("NOT_IN_SESSION", "notSeated");
  const { type, data } = message;
  switch (type) {
    case "audience:cheer":
      return cheer(audience, fan, data.kind, nowMs);
    case "audience:back":
      if (data.playerId !== null && !seatOf(session, data.playerId)) throw Refusal.of("NOT_IN_SESSION", "noSuchPlayer");
      return setBacking(audience, fan, data.playerId);
    case "audience:queue":
      setWantsSeat(audience, fan, data.wantsSeat);
      return tell(session, { id: fan.id }, "audience:status", statusOfFan(session, fan));
  }
}
