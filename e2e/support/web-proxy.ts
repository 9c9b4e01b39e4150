import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

/**
 * A reverse proxy on loopback, which serves `prefix` and nothing else. A test may change its fields as it goes.
 * `host` gives the Host header to pass on, and `strays` collects requests that fell outside the prefix.
 */
export async function startWebProxy({ prefix = "", strips = false, host = (asked) => asked } = {}) {
  const proxy = { port: 0, targetPort: 0, passesSockets: true, stallsSockets: false, strays: [], cut };
  const sockets = new Set();

  function cut() {
    for (const socket of sockets) socket.destroy();
  }

  function route({ url, headers }) {
    if (!url.startsWith(prefix)) return void proxy.strays.push(url);
    const path = strips ? url.slice(prefix.length).replace(/^\/?/, "/") : url;
    return { path, headers: { ...headers, host: host(headers.host) } };
  }

  const server = createServer((request, response) => {
    const onward = route(request);
    const fail = (status) => response.writeHead(status, { "content-type": "text/html" }).end("<h1>Proxy</h1>");
    if (!onward) return fail(404);
    const target = { host: "127.0.0.1", port: proxy.targetPort, method: request.method, agent: false, ...onward };
    const asking = forward(target, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    response.on("close", () => asking.destroy());
    request.pipe(asking.on("error", () => (response.headersSent ? response.destroy() : fail(502))));
  });
  server.on("connection", (socket) => sockets.add(socket));
  server.on("upgrade", (request, near) => {
    const onward = route(request);
    if (proxy.stallsSockets) return near.on("error", () => {});
    if (!onward || !proxy.passesSockets) return near.end("HTTP/1.1 400 Bad Request\r\n\r\n");
    const far = connect(proxy.targetPort, "127.0.0.1");
    const headers = Object.entries(onward.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${onward.path} HTTP/1.1\r\n${headers.join("")}\r\n`);
    near.on("error", () => far.destroy()).pipe(far);
    far.on("error", () => near.destroy()).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    cut();
  });
  proxy.port = server.address().port;
  return proxy;
}
