interface Probe {
  /** Script time per frame: the frame's own callbacks, and the messages handled since the frame before. */
  workMs: number[];
  /** From the start of one frame to the start of the next. */
  gapsMs: number[];
  patchBytes: number;
  liveTextures: number;
}

declare global {
  var rompProbe: Probe;
}

/** Runs in the page before its own code, and watches it from outside, so that the page needs no hooks. */
export function installProbe(skipsDrawing: boolean): void {
  const COLYSEUS_PATCH = 15;
  const probe: Probe = { workMs: [], gapsMs: [], patchBytes: 0, liveTextures: 0 };
  globalThis.rompProbe = probe;
  let spentMs = 0;
  let frameAtMs = 0;

  function timed(work: () => void): void {
    const startMs = performance.now();
    work();
    spentMs += performance.now() - startMs;
  }

  const requestFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) =>
    requestFrame((atMs) => {
      if (atMs !== frameAtMs) {
        probe.workMs.push(spentMs);
        probe.gapsMs.push(atMs - frameAtMs);
        [spentMs, frameAtMs] = [0, atMs];
      }
      timed(() => callback(atMs));
    });

  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(this: WebSocket, listener: (event: MessageEvent<ArrayBuffer>) => void) {
      this.addEventListener("message", (event) => {
        const bytes = new Uint8Array(event.data);
        if (bytes[0] === COLYSEUS_PATCH) probe.patchBytes += bytes.length;
        timed(() => listener(event));
      });
    },
  });

  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    if (skipsDrawing) prototype.drawArrays = prototype.drawElements = prototype.clear = (): void => {};
    const { createTexture, deleteTexture } = prototype;
    prototype.createTexture = function (this: WebGLRenderingContext): WebGLTexture {
      probe.liveTextures++;
      return createTexture.call(this);
    };
    prototype.deleteTexture = function (this: WebGLRenderingContext, texture: WebGLTexture | null): void {
      if (texture) probe.liveTextures--;
      deleteTexture.call(this, texture);
    };
  }
}
