import { SERVER_URL } from "./server-address.ts";

export interface RequestOptions {
  method?: "GET" | "POST" | "PATCH" | "DELETE";
  body?: object;
  accountToken?: string;
  /** In place of an account, for the worlds that this device has a key to. */
  deviceId?: string;
  /** Any other secret for the Authorization header. */
  bearer?: string;
  signal?: AbortSignal;
}

/** Sends to one of the server's JSON routes. It has no words, so that the page's first script can use it. */
export function request(
  path: string,
  { method, body, accountToken, bearer = accountToken, deviceId, signal }: RequestOptions = {},
): Promise<Response> {
  return fetch(SERVER_URL + path, {
    method,
    signal,
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    headers: {
      ...(body && { "content-type": "application/json" }),
      ...(deviceId && { authorization: `Device ${deviceId}` }),
      ...(bearer && { authorization: `Bearer ${bearer}` }),
    },
  });
}
