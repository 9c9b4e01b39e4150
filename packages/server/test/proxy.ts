import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { type Clock, systemClock } from "../src/clock.ts";

interface Link {
  near: Socket;
  far: Socket;
  isStalled: boolean;
  drains: (() => void)[];
}

/** A TCP proxy on loopback that misbehaves as Wi-Fi does, with its delays timed by `clock`. The caller closes it. */
export async function startProxy(targetPort: number, clock: Clock = systemClock) {
  const links = new Set<Link>();
  let delayMs = (): number => 0;
  let isRefusing = false;
  let isStalled = false;

  /** One direction. Data stays in order however the delay varies, as it does over TCP. */
  function carry(from: Socket, to: Socket, link: Link): () => void {
    const queue: { chunk: Buffer | null; dueMs: number }[] = [];
    let cancel: (() => void) | undefined;
    const drain = () => {
      cancel?.();
      while (!link.isStalled && queue[0]) {
        const waitMs = queue[0].dueMs - clock.now();
        if (waitMs > 0) {
          cancel = clock.after(waitMs, drain);
          return;
        }
        const chunk = queue.shift()?.chunk;
        if (chunk) to.write(chunk);
        else to.end();
      }
    };
    const enqueue = (chunk: Buffer | null): void => {
      queue.push({ chunk, dueMs: clock.now() + delayMs() });
      drain();
    };
    from.on("data", enqueue).on("close", () => enqueue(null));
    from.on("error", () => {});
    return drain;
  }

  const server = createServer({ noDelay: true }, (near) => {
    if (isRefusing) return near.destroy();
    const far = connect({ port: targetPort, host: "127.0.0.1", noDelay: true });
    const link: Link = { near, far, isStalled, drains: [] };
    link.drains = [carry(near, far, link), carry(far, near, link)];
    links.add(link);
    for (const end of [near, far]) end.on("close", () => near.destroyed && far.destroyed && links.delete(link));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  const proxy = {
    port,
    url: `http://127.0.0.1:${port}`,
    /** Each way. Give a function for jitter. */
    delay(ms: number | (() => number)) {
      delayMs = typeof ms === "function" ? ms : () => ms;
    },
    /** Nothing passes and nothing closes. With `onlyOpen`, new connections work: the old socket just looks alive. */
    stall({ onlyOpen = false } = {}) {
      isStalled = !onlyOpen;
      for (const link of links) link.isStalled = true;
    },
    /** Ends every open connection with no goodbye, losing what was held. With `refuse`, new ones too. */
    cut({ refuse = false } = {}) {
      isRefusing = refuse;
      for (const { near, far } of links) for (const end of [near, far]) end.destroy();
    },
    /** Ends a stall, delivering what was held, and ends refusing. */
    resume() {
      isRefusing = false;
      isStalled = false;
      for (const link of links) {
        link.isStalled = false;
        for (const drain of link.drains) drain();
      }
    },
    close() {
      proxy.cut({ refuse: true });
      return new Promise((resolve) => server.close(resolve));
    },
  };
  return proxy;
}
