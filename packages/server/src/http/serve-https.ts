import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import type { SecureContextOptions } from "node:tls";
import type { Router } from "express";
import type { Logger } from "pino";
import { type Clock, every } from "../clock.ts";
import { type Certificate, isValidAt } from "../network/certificate.ts";
import { ownCertificate } from "../network/own-certificate.ts";
import { suppliedCertificate } from "../network/supplied-certificate.ts";
import { type HttpsState, httpsRoutes } from "./https-routes.ts";

const RECHECK_MS = 10_000;
const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "::1"];

interface HttpsOptions {
  /** Handles every request and socket, so that both ports serve the same thing. */
  http: HttpServer;
  host: string;
  /** 0 takes any free port. */
  port: number | "off";
  dataDir: string;
  publicUrl?: string;
  certFile?: string;
  keyFile?: string;
  /** This machine's LAN addresses, as they are now. */
  addresses(): string[];
  clock: Clock;
  log: Logger;
}

interface HttpsService {
  routes: Router;
  port: number | null;
  close(): Promise<void>;
}

/** Opens the HTTPS port, and keeps its certificate current without dropping anyone. */
export async function serveHttps(options: HttpsOptions): Promise<HttpsService> {
  const { http, clock, log } = options;
  const publicUrl = options.publicUrl ? new URL(options.publicUrl) : null;
  const stateWith = (listener: HttpsState["listener"]): HttpsState => ({
    publicUrl,
    httpPort: (http.address() as AddressInfo).port,
    listener,
    wallMs: clock.wallMs(),
  });
  if (options.port === "off") return { routes: httpsRoutes(async () => stateWith(null)), port: null, async close() {} };

  let certificate = await loadCertificate(options);
  if (!isValidAt(certificate, clock.wallMs())) {
    const { validFrom, validTo } = certificate.leaf;
    log.warn({ validFrom, validTo }, "TLS_CERT_FILE is out of date, so phones will warn about it");
  }
  const server = createServer(contextOf(certificate));
  server.on("request", (request, response) => http.emit("request", request, response));
  server.on("upgrade", (request, socket, head) => http.emit("upgrade", request, socket, head) || socket.destroy());
  // closeAllConnections misses WebSockets, and phones that stopped mid-handshake at the warning.
  const sockets = new Set<Duplex>();
  server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  await once(server.listen(options.port, options.host), "listening");
  const { port } = server.address() as AddressInfo;

  let lastFailure = "";
  const recheck = async (): Promise<void> => {
    try {
      const latest = await loadCertificate(options);
      if (latest.chainPem === certificate.chainPem) return;
      server.setSecureContext(contextOf(latest));
      certificate = latest;
      log.info({ names: latest.leaf.subjectAltName, validTo: latest.leaf.validTo }, "New HTTPS certificate in use");
    } catch (error) {
      if (String(error) !== lastFailure) log.warn({ err: error }, "Keeping the HTTPS certificate already in use");
      lastFailure = String(error);
    }
  };
  let checking = Promise.resolve();
  const stopChecking = every(clock, RECHECK_MS, () => {
    checking = checking.then(recheck);
  });

  return {
    port,
    routes: httpsRoutes(() => checking.then(() => stateWith({ port, certificate }))),
    async close() {
      stopChecking();
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets) socket.destroy();
      await Promise.all([closed, checking]);
    },
  };
}

function loadCertificate(options: HttpsOptions): Promise<Certificate> {
  const { certFile, keyFile, publicUrl } = options;
  if (certFile || keyFile) return suppliedCertificate(certFile, keyFile);
  const hosts = [...options.addresses(), ...(publicUrl ? [new URL(publicUrl).hostname] : []), ...LOOPBACK_HOSTS];
  return ownCertificate(options.dataDir, hosts, options.clock.wallMs());
}

function contextOf({ keyPem, chainPem }: Certificate): SecureContextOptions {
  return { key: keyPem, cert: chainPem };
}
