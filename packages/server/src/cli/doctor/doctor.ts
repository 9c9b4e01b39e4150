import { styleText } from "node:util";
import type { Interfaces } from "../../network/lan-addresses.ts";
import { readSettings, type Settings } from "../../settings.ts";
import { reasonOf } from "../../storage/database.ts";
import { checkAddresses } from "./addresses.ts";
import { checkCertificate } from "./certificate.ts";
import { checkDatabase, checkDataFolder, checkRedis } from "./data.ts";
import { type Finding, problem } from "./finding.ts";
import { checkPorts } from "./ports.ts";

const COLOURS = { ok: "green", note: "yellow", problem: "red" } as const;

const OUT_OF_SIGHT = `If a phone still cannot open the link, the cause is one that cannot be seen from here:
  - The phone is on mobile data or another Wi-Fi. Put it on this computer's.
  - The Wi-Fi is for guests, and keeps its devices apart. Use the main one, or a phone's hotspot.
  - This computer's firewall. Let "node" accept incoming connections.
  - A VPN on the phone. Turn it off, or let it reach the local network.`;

/** What a server with these settings would meet. It writes nothing. */
export async function examine(
  environment: NodeJS.ProcessEnv,
  interfaces: Interfaces,
  wallMs: number,
): Promise<Finding[]> {
  let settings: Settings;
  try {
    settings = readSettings(environment);
  } catch (error) {
    const cure = "Correct that, and run this again for the other checks. See docs/settings.md.";
    return reasonOf(error)
      .split("\n")
      .map((line) => problem(line, cure));
  }
  const folder = checkDataFolder(settings);
  // A sound database in a folder that cannot be used would only look broken.
  const canTryDatabase = settings.DATABASE_URL || folder.every(({ verdict }) => verdict === "ok");
  return [
    ...checkAddresses(settings, interfaces),
    ...(await checkPorts(settings)),
    await checkCertificate(settings, wallMs),
    ...folder,
    ...(canTryDatabase ? [await checkDatabase(settings)] : []),
    ...(settings.REDIS_URL ? [await checkRedis(settings.REDIS_URL)] : []),
  ];
}

export function report(findings: readonly Finding[]): string {
  const lines = findings.map((finding) => {
    const text = "cure" in finding ? `${finding.says}\n→ ${finding.cure}` : finding.says;
    return styleText(COLOURS[finding.verdict], finding.verdict.padEnd(9)) + text.replaceAll("\n", `\n${" ".repeat(9)}`);
  });
  const problems = findings.filter(({ verdict }) => verdict === "problem").length;
  const ending =
    problems === 0
      ? `Nothing here stands in the way. ${OUT_OF_SIGHT}`
      : `${problems === 1 ? "1 problem stands" : `${problems} problems stand`} in the way.`;
  return `${lines.join("\n")}\n\n${ending}`;
}
