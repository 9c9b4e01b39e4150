/** The HTTP half of a join. It needs no Colyseus code or words, so a phone can begin it while those are still downloading. */

import { request } from "./request.ts";
import type { Entry } from "./reservation.ts";

const early = new Map<string, Promise<Response>>();

function ask({ type, data }: Entry): Promise<Response> {
  if (type === "display:create_session")
    return request("/matchmake/create/party", { method: "POST", body: { ...data, reasons: true } });
  const { sessionId, ...options } = data;
  const body = type === "display:join" ? { role: "display", ...options } : options;
  return request(`/matchmake/joinById/${sessionId}`, { method: "POST", body: { ...body, reasons: true } });
}

/** A reservation holds no seat, so an unused one costs nothing. Resolves once it is answered, one way or the other. */
export function reserveEarly(entry: Entry): Promise<unknown> {
  const answer = ask(entry);
  early.set(JSON.stringify(entry), answer);
  return Promise.allSettled([answer]);
}

/** The early request, if it was for this entry, and otherwise a new one. */
export function requestSeat(entry: Entry): Promise<Response> {
  const answer = early.get(JSON.stringify(entry)) ?? ask(entry);
  early.clear();
  return answer;
}
