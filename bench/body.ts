import { FakeBody, type Send } from "../packages/server/src/cli/fakes/fake-body.ts";
import { SeparateBody } from "./baselines/separate-body.ts";

export type Body = FakeBody | SeparateBody;

/** Each server gets its own clients' messages. Only Romp's welcome asks for `phone:input`, by giving its heartbeat. */
export function bodyFor(welcome: object | undefined, send: Send): Body {
  const { heartbeatMs } = welcome as { heartbeatMs?: number };
  return heartbeatMs ? new FakeBody(send, heartbeatMs) : new SeparateBody(send);
}
