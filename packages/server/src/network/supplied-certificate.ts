import { createPrivateKey, X509Certificate } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Certificate } from "./certificate.ts";

/** Reads the host's own pair. Every error names the setting at fault. */
export async function suppliedCertificate(certFile?: string, keyFile?: string): Promise<Certificate> {
  const [chainPem, leaf] = await load("TLS_CERT_FILE", certFile, "certificate", (pem) => new X509Certificate(pem));
  const [keyPem, key] = await load("TLS_KEY_FILE", keyFile, "private key without a passphrase", createPrivateKey);
  if (!leaf.checkPrivateKey(key)) {
    throw new Error(`TLS_KEY_FILE (${keyFile}) is not the key of the first certificate in TLS_CERT_FILE (${certFile})`);
  }
  return { keyPem, chainPem, leaf, root: null };
}

async function load<Parsed>(
  setting: string,
  file: string | undefined,
  expected: string,
  parse: (pem: string) => Parsed,
): Promise<[string, Parsed]> {
  if (!file) throw new Error(`${setting} is not set. Set both TLS_CERT_FILE and TLS_KEY_FILE, or neither`);
  const pem = await readFile(file, "utf8").catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`${setting} (${file}) cannot be read: ${cause.code}`, { cause });
  });
  try {
    return [pem, parse(pem)];
  } catch (cause) {
    throw new Error(`${setting} (${file}) is not a PEM ${expected}`, { cause });
  }
}
