import { createPrivateKey, randomBytes, X509Certificate } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { isIP } from "node:net";
import { join } from "node:path";
import { bareHost, type Certificate, covers, isValidAt } from "./certificate.ts";

const DAY_MS = 86_400_000;
/** iOS refuses a certificate that lasts over 825 days, even one that its owner trusts. */
const LIFETIME_MS = 820 * DAY_MS;
/** A phone's clock may be behind the laptop's. */
const BACKDATE_MS = 2 * DAY_MS;
const RENEW_EARLY_MS = 7 * DAY_MS;
const FILE_NAME = "https.pem";

/**
 * The certificate kept in `dataDir`, or a new one if that is missing, damaged, about to expire or lacks one of `hosts`.
 * Losing a host renews nothing, since every new certificate costs each phone another warning.
 */
export async function ownCertificate(dataDir: string, hosts: string[], wallMs: number): Promise<Certificate> {
  const file = join(dataDir, FILE_NAME);
  const kept = await keptCertificate(dataDir);
  const fresh = kept && isValidAt(kept, wallMs) && isValidAt(kept, wallMs + RENEW_EARLY_MS);
  if (fresh && hosts.every((host) => covers(kept, host))) return kept;

  const pem = await issue(hosts, wallMs);
  // One file, replaced in one step, so that a crash cannot part a key from its certificate.
  const draft = `${file}.${process.pid}`;
  await mkdir(dataDir, { recursive: true });
  await writeFile(draft, pem, { mode: 0o600 });
  await rename(draft, file);
  return parse(pem);
}

/** Null if it is missing or damaged. */
export function keptCertificate(dataDir: string): Promise<Certificate | null> {
  return readFile(join(dataDir, FILE_NAME), "utf8")
    .then(parse)
    .catch(() => null);
}

function parse(pem: string): Certificate {
  const [keyPem = "", leafPem = "", rootPem = ""] = pem.split(/(?=-----BEGIN )/);
  const leaf = new X509Certificate(leafPem);
  if (!leaf.checkPrivateKey(createPrivateKey(keyPem))) throw new Error("The key is not this certificate's");
  return { keyPem, chainPem: leafPem + rootPem, leaf, root: new X509Certificate(rootPem) };
}

/**
 * Phones can be told to trust only an authority, and an authority can vouch for any site. So this one signs a single
 * certificate and its key is thrown away: trusting it means trusting these hosts and nothing else.
 */
async function issue(hosts: string[], wallMs: number): Promise<string> {
  // Most starts need no new certificate, and the library is slow to load.
  const { generate } = await import("selfsigned");
  const notBeforeDate = new Date(wallMs - BACKDATE_MS);
  const notAfterDate = new Date(notBeforeDate.getTime() + LIFETIME_MS);
  const terms = { keyType: "ec", algorithm: "sha256", notBeforeDate, notAfterDate } as const;
  // Phones look an issuer up by name, and may still hold an earlier one.
  const root = await generate([{ name: "commonName", value: `Romp ${randomBytes(3).toString("hex")}` }], {
    ...terms,
    extensions: [
      { name: "basicConstraints", cA: true, pathLenConstraint: 0, critical: true },
      { name: "keyUsage", keyCertSign: true, critical: true },
    ],
  });
  const leaf = await generate([{ name: "commonName", value: "Romp" }], {
    ...terms,
    ca: { key: root.private, cert: root.cert },
    extensions: [
      { name: "basicConstraints", cA: false, critical: true },
      { name: "keyUsage", digitalSignature: true, critical: true },
      { name: "extKeyUsage", serverAuth: true },
      {
        name: "subjectAltName",
        altNames: [...new Set(hosts.map(bareHost))].map((host) =>
          isIP(host) ? { type: 7, ip: host } : { type: 2, value: host },
        ),
      },
    ],
  });
  return [leaf.private, leaf.cert, root.cert].map((block) => `${block.trim()}\n`).join("");
}
