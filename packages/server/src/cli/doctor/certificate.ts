import { type Certificate, covers, isValidAt } from "../../network/certificate.ts";
import { keptCertificate } from "../../network/own-certificate.ts";
import { suppliedCertificate } from "../../network/supplied-certificate.ts";
import type { Settings } from "../../settings.ts";
import { reasonOf } from "../../storage/database.ts";
import { type Finding, note, ok, problem } from "./finding.ts";

const SOON_MS = 14 * 86_400_000;
const OR_UNSET = "or unset TLS_CERT_FILE and TLS_KEY_FILE to use Romp's own.";

const day = (date: Date): string => date.toISOString().slice(0, 10);

/** Only the camera and the motion sensor need HTTPS. */
export async function checkCertificate(settings: Settings, wallMs: number): Promise<Finding> {
  const { HTTPS_PORT, PUBLIC_URL, TLS_CERT_FILE, TLS_KEY_FILE, DATA_DIR } = settings;
  if (HTTPS_PORT === "off") {
    if (PUBLIC_URL?.startsWith("https:")) return ok("HTTPS is left to whatever serves PUBLIC_URL.");
    return note("HTTPS is off, so phones can play only by touch.", "Unset HTTPS_PORT to allow the camera and motion.");
  }
  if (TLS_CERT_FILE || TLS_KEY_FILE) {
    return suppliedCertificate(TLS_CERT_FILE, TLS_KEY_FILE).then(
      (certificate) => checkSupplied(certificate, PUBLIC_URL, wallMs),
      (error: unknown) => problem(`${reasonOf(error)}.`, `Name a certificate and its key, ${OR_UNSET}`),
    );
  }
  const own = await keptCertificate(DATA_DIR);
  const state =
    own && isValidAt(own, wallMs)
      ? `Romp's own certificate is good until ${day(own.leaf.validToDate)}.`
      : "Romp will make its own certificate.";
  return ok(`${state} A phone warns about it once, for the camera or motion.`);
}

function checkSupplied(certificate: Certificate, publicUrl: string | undefined, wallMs: number): Finding {
  const { validFromDate, validToDate, subjectAltName = "no name" } = certificate.leaf;
  if (!isValidAt(certificate, wallMs)) {
    return problem(
      `TLS_CERT_FILE is valid only from ${day(validFromDate)} to ${day(validToDate)}.`,
      `Check this computer's date. Renew the certificate, ${OR_UNSET}`,
    );
  }
  const url = URL.parse(publicUrl ?? "");
  if (url?.protocol === "https:" && !covers(certificate, url.hostname)) {
    return note(
      `TLS_CERT_FILE is for ${subjectAltName}, so phones may warn about ${url.hostname}.`,
      "Use a certificate for that name, or set PUBLIC_URL to a name that this one has.",
    );
  }
  const until = `TLS_CERT_FILE (${subjectAltName}) is good until ${day(validToDate)}.`;
  return isValidAt(certificate, wallMs + SOON_MS) ? ok(until) : note(until, "Renew it soon.");
}
