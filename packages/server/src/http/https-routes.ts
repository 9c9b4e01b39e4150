import { Refusal } from "@romp/shared/protocol/codes";
import { HTTPS_INFO_PATH, type HttpsInfo, TRUST_CERTIFICATE_PATH } from "@romp/shared/protocol/https-info";
import { Router } from "express";
import { type Certificate, covers, isValidAt } from "../network/certificate.ts";
import { basePathOf } from "../settings.ts";
import { errorBody } from "./errors.ts";

export interface HttpsState {
  publicUrl: URL | null;
  httpPort: number;
  /** Null when HTTPS is off. */
  listener: { port: number; certificate: Certificate } | null;
  wallMs: number;
}

/** What a page needs in order to move to HTTPS, or back. */
export function httpsRoutes(currentState: () => Promise<HttpsState>): Router {
  const routes = Router();
  routes.get(HTTPS_INFO_PATH, async (request, response) => {
    const hostname = URL.parse(`http://${request.hostname}`)?.hostname ?? "localhost";
    response.set("cache-control", "no-store").json(describe(await currentState(), hostname));
  });
  routes.get(TRUST_CERTIFICATE_PATH, async (_request, response) => {
    const root = (await currentState()).listener?.certificate.root;
    if (!root) {
      response.status(404).json(errorBody(Refusal.of("NOT_FOUND", "noOwnCertificate")));
      return;
    }
    // iOS offers to install this type, but only saves an attachment.
    response.set("cache-control", "no-store").type("application/x-x509-ca-cert").send(root.raw);
  });
  return routes;
}

/** `hostname` is how the asking phone reached this server, and so is known to work from there. */
function describe({ publicUrl, httpPort, listener, wallMs }: HttpsState, hostname: string): HttpsInfo {
  const publicBase = publicUrl && publicUrl.origin + basePathOf(publicUrl.href);
  const touchOrigin = publicBase ?? `http://${hostname}:${httpPort}`;
  const quiet = { warning: false, trustable: false, touchOrigin };
  if (publicUrl?.protocol === "https:") return { ...quiet, secureOrigin: publicBase };
  if (!listener) return { ...quiet, secureOrigin: null };

  const { port, certificate } = listener;
  const at = (host: string): string => `https://${host}:${port}`;
  if (certificate.root) return { secureOrigin: at(hostname), warning: true, trustable: true, touchOrigin };
  const named = [hostname, publicUrl?.hostname, ...publicNames(certificate)].find(
    (host) => host && covers(certificate, host),
  );
  return { ...quiet, secureOrigin: at(named ?? hostname), warning: !named || !isValidAt(certificate, wallMs) };
}

/** The names in a certificate that another device could go to. */
function publicNames({ leaf }: Certificate): string[] {
  return (leaf.subjectAltName ?? "")
    .split(", ")
    .flatMap((entry) => /^DNS:([\w-]+(?:\.[\w-]+)+)$/.exec(entry)?.[1] ?? []);
}
