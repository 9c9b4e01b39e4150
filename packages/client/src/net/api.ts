import { Refusal, type RefusalData } from "@romp/shared/protocol/codes";
import { linkWords } from "../words/link.ts";
import { type RequestOptions, request } from "./request.ts";
import { SERVER_URL } from "./server-address.ts";

/** Why a request got no answer, as far as a page can tell. */
export function whyNoAnswer(): string {
  const { protocol, host, hostname } = new URL(SERVER_URL);
  if (/^(localhost|127\.[\d.]+|\[::1])$/.test(hostname)) return linkWords.notRunning();
  if (!navigator.onLine) return linkWords.offline();
  if (location.protocol === "https:" && protocol === "http:") return linkWords.mixedContent({ url: SERVER_URL });
  return linkWords.noAnswer({ host });
}

/** When Romp itself does not answer, the error says why in words for people. */
async function reach(asked: Promise<Response>): Promise<Response> {
  const response = await asked
    // A browser hides a refused preflight from the page. A plain GET has none, and can read the refusal.
    .catch(async () => {
      const isElsewhere = new URL(SERVER_URL).origin !== location.origin;
      const plain = isElsewhere ? await fetch(`${SERVER_URL}/health`).catch(() => null) : null;
      if (plain?.status === 403) return plain;
      throw new Error(whyNoAnswer());
    });
  if (response.headers.get("content-type")?.includes("json")) return response;
  throw new Error(linkWords.notRomp({ status: response.status }));
}

/** Throws a Refusal when the server says no. Any error's message can be shown. */
export async function replyTo<Reply>(asked: Promise<Response>): Promise<Reply> {
  const response = await reach(asked);
  const reply: unknown = await response.json();
  if (response.ok) return reply as Reply;
  const refused = reply as RefusalData & { error: string };
  throw Refusal.from({ ...refused, message: refused.error });
}

/** Calls one of the server's JSON routes. */
export function api<Reply>(path: string, options?: RequestOptions): Promise<Reply> {
  return replyTo(request(path, options));
}
