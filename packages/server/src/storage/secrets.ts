import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nanoid } from "nanoid";
import type { Settings } from "../settings.ts";

export const ADMIN_PASSWORD_FILE = "admin-password";

function keptSecret(dataDir: string, name: string): string {
  const file = join(dataDir, name);
  const kept = existsSync(file) && readFileSync(file, "utf8").trim();
  if (kept) return kept;
  const secret = nanoid(43);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  writeFileSync(file, `${secret}\n`, { mode: 0o600 });
  return secret;
}

/** Each is its setting, or else random, made once and kept in the data folder. */
export function loadSecrets(settings: Settings): { adminPassword: string; jwtSecret: string } {
  return {
    adminPassword: settings.ADMIN_PASSWORD ?? keptSecret(settings.DATA_DIR, ADMIN_PASSWORD_FILE),
    jwtSecret: settings.JWT_SECRET ?? keptSecret(settings.DATA_DIR, "jwt-secret"),
  };
}
