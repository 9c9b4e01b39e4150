import { type ErrorCode, Refusal } from "@romp/shared/protocol/codes";
import { SERVER_URL } from "./server-address.ts";

interface ApiOptions {
  method?: "GET" | "POST" | "DELETE";
  body?: object;
  accountToken?: string;
}

/** Calls one of the server's JSON routes. Throws a Refusal when it says no, and a TypeError when it is out of reach. */
export async function api<Reply>(path: string, { method, body, accountToken }: ApiOptions = {}): Promise<Reply> {
  const response = await fetch(SERVER_URL + path, {
    method,
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { "content-type": "application/json" }),
      ...(accountToken && { authorization: `Bearer ${accountToken}` }),
    },
  });
  const reply: unknown = await response.json();
  if (response.ok) return reply as Reply;
  const { code, error } = reply as { code: ErrorCode; error: string };
  throw new Refusal(code, error);
}
