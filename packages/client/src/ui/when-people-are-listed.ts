import type { Link } from "../net/link.ts";

/** Fetches what calls turns once there is a list of people, so that no other party pays for it. */
export function whenPeopleAreListed<Code>(
  link: Link,
  signal: AbortSignal,
  load: () => Promise<Code>,
  start: (code: Code) => void,
): void {
  let isAsked = false;
  const check = async (): Promise<void> => {
    if (isAsked || !link.lobby?.people.length) return;
    isAsked = true;
    // Without it, the seats still show whose turn it is.
    const code = await load().catch(() => null);
    if (code && !signal.aborted) start(code);
  };
  link.on("lobby_update", check, signal);
  void check();
}
