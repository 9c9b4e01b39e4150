/** One window each of three browsers that Playwright cannot drive, from Debian's packages. Each closes with the test. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { temporaryFolder } from "../../packages/server/test/test-server.ts";

export interface BrowserWindow {
  goto(url: string): Promise<unknown>;
  /** The value of an expression, which must be a string. */
  evaluate(expression: string): Promise<string>;
  click(x: number, y: number): Promise<unknown>;
  /** A PNG in base64. */
  screenshot(): Promise<string>;
}

const [width, height] = [1400, 720];
const XVFB = ["xvfb-run", "-a", "-s", `-screen 0 ${width + 100}x${height + 100}x24`];
/** No browser gets out of this machine: anything but loopback goes to a proxy that is not there. */
const FIREFOX_PREFS = {
  "network.proxy.type": 1,
  "network.proxy.socks": "127.0.0.1",
  "network.proxy.socks_port": 9,
  "network.proxy.socks_remote_dns": true,
  "network.dns.disablePrefetch": true,
  "fission.autostart": false,
  "dom.ipc.processPrelaunch.enabled": false,
};

const onceItAnswers = <Value>(attempt: () => Promise<Value>) => vi.waitFor(attempt, { timeout: 60_000, interval: 50 });

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** In a process group of its own, so that its children and its X server end with it. */
function run([program, ...args]: string[], env = {}): void {
  const HOME = temporaryFolder();
  const child = spawn(program, args, {
    env: { ...process.env, HOME, TMPDIR: HOME, ...env },
    detached: true,
    stdio: "ignore",
  });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await exited;
  });
}

/** DevTools' protocol and WebDriver BiDi frame their commands alike. */
async function connect(url: string) {
  const socket = new WebSocket(url);
  await once(socket, "open");
  socket.on("error", () => {});
  const waiting = new Map();
  socket.on("message", (text) => {
    const reply = JSON.parse(String(text));
    waiting.get(reply.id)?.(reply);
  });
  return async (method: string, params = {}) => {
    const id = waiting.size + 1;
    socket.send(JSON.stringify({ id, method, params }));
    const reply = await new Promise((resolve) => waiting.set(id, resolve));
    if (reply.error) throw new Error(`${method}: ${JSON.stringify(reply)}`);
    return reply.result;
  };
}

const clickActions = (x: number, y: number) => [
  {
    type: "pointer",
    id: "mouse",
    actions: [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ],
  },
];

async function openWebKit(): Promise<BrowserWindow> {
  const port = await freePort();
  run([...XVFB, "WebKitWebDriver", `--port=${port}`], {
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  const ask = async (path: string, body?: object) => {
    const init = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await onceItAnswers(() => ask("/status"));
  const session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
  // The window's toolbar takes some of its height.
  await ask(`${session}/window/rect`, { width, height: height + 40 });
  return {
    goto: (url) => ask(`${session}/url`, { url }),
    evaluate: (expression) => ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) => ask(`${session}/actions`, { actions: clickActions(x, y) }),
    screenshot: () => ask(`${session}/screenshot`),
  };
}

async function openFirefox(): Promise<BrowserWindow> {
  const [port, profile] = [await freePort(), temporaryFolder()];
  const prefs = Object.entries(FIREFOX_PREFS).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, "user.js"), prefs.join("\n"));
  run([
    "firefox-esr",
    "--headless",
    "--profile",
    profile,
    `--remote-debugging-port=${port}`,
    `--window-size=${width},${height + 90}`,
  ]);
  const send = await onceItAnswers(() => connect(`ws://127.0.0.1:${port}/session`));
  await send("session.new", { capabilities: {} });
  const [{ context }] = (await send("browsingContext.getTree")).contexts;
  return {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    evaluate: async (expression) =>
      (await send("script.evaluate", { expression, target: { context }, awaitPromise: false })).result?.value,
    click: (x, y) => send("input.performActions", { context, actions: clickActions(x, y) }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
  };
}

async function openChromium87(): Promise<BrowserWindow> {
  const port = await freePort();
  run([...XVFB, "/usr/bin/python3", join(import.meta.dirname, "qt-window.py"), `${width}`, `${height}`], {
    QT_QUICK_BACKEND: "software",
    QTWEBENGINE_DISABLE_SANDBOX: "1",
    QTWEBENGINE_CHROMIUM_FLAGS: "--disable-gpu",
    QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
  });
  const send = await onceItAnswers(async () => {
    const [page] = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
    return connect(page.webSocketDebuggerUrl);
  });
  return {
    goto: (url) => send("Page.navigate", { url }),
    evaluate: async (expression) => (await send("Runtime.evaluate", { expression })).result.value,
    async click(x, y) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
      }
    },
    screenshot: async () => (await send("Page.captureScreenshot")).data,
  };
}

const engine = (name: string, userAgent: RegExp, open: () => Promise<BrowserWindow>, ...needs: string[]) => ({
  name,
  userAgent,
  open,
  isInstalled: needs.every((path) => existsSync(path)),
});

export const ENGINES = [
  engine("WebKit", /AppleWebKit\/605/, openWebKit, "/usr/bin/WebKitWebDriver", "/usr/bin/xvfb-run"),
  engine("Firefox", /Firefox\//, openFirefox, "/usr/bin/firefox-esr"),
  engine(
    "Chromium 87",
    /Chrome\/87\./,
    openChromium87,
    "/usr/lib/python3/dist-packages/PyQt5/QtWebEngineWidgets.abi3.so",
    "/usr/bin/xvfb-run",
  ),
];
