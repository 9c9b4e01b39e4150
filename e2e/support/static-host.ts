import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { onTestFinished } from "vitest";

export const PAGES_DIR = process.env.PAGES_DIR ?? join(import.meta.dirname, "../../build/pages");

/** A host that knows only files, and the rewrites that docs/hosting.md asks for. Gives its port. */
export async function startStaticHost(serverUrl) {
  const types = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const host = createServer(({ url }, response) => {
    const page = url.startsWith("/play") ? "controller.html" : "index.html";
    const isPage = /^\/($|play|watch\/)/.test(url);
    const file = join(PAGES_DIR, isPage ? page : url);
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!isPage) return response.setHeader("content-type", types[extname(url)] ?? "").end(readFileSync(file));
    const html = readFileSync(file, "utf8").replace('"romp-server" content=""', `"romp-server" content="${serverUrl}"`);
    response.setHeader("content-type", "text/html").end(html);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void host.close());
  return host.address().port;
}
