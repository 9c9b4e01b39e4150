import { SERVER_URL } from "./server-address.ts";

export interface RequestOptions {
  method?: "GET" | "POST" | "DELETE";
  body?: object;
  accountToken?: string;
}

/** Sends to one of the server's JSON routes. It has no words, so that the page's first script can use it. */
export function request(path: string, { method, body, accountToken }: RequestOptions = {}): Promise<Response> {
  return fetch(SERVER_URL + path, {
    method,
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { "content-type": "application/json" }),
      ...(accountToken && { authorization: `Bearer ${accountToken}` }),
    },
  });
}
