import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { createServer } from "node:net";
import { json } from "node:stream/consumers";
import { HTTPS_INFO_PATH } from "@romp/shared/protocol/https-info";
import { isThisMachine } from "../../network/lan-addresses.ts";
import type { Settings } from "../../settings.ts";
import { reasonOf } from "../../storage/database.ts";
import { holderOf } from "../../storage/folder-lock.ts";
import { portTrouble } from "../port-trouble.ts";
import { type Finding, note, ok, problem } from "./finding.ts";

const ANSWER_WITHIN_MS = 2000;

/** Opens each port as the server would, and asks whatever has one whether it is Romp. */
export async function checkPorts(settings: Settings): Promise<Finding[]> {
  const { HOST, PORT, HTTPS_PORT } = settings;
  const holder = settings.DATABASE_URL ? null : holderOf(settings.DATA_DIR);
  // The first stays open meanwhile, since the two may clash.
  await using servers = new AsyncDisposableStack();

  async function check(port: number, client: typeof http | typeof https): Promise<Finding> {
    const server = createServer((socket) => socket.destroy());
    try {
      await once(server.listen(port, HOST), "listening");
      servers.use(server);
    } catch (error) {
      const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
      const { says, cure } = portTrouble(error, settings) ?? { says: reasonOf(error), cure: "Check HOST and PORT." };
      if (!isTaken || (client === https && PORT === HTTPS_PORT)) return problem(says, cure);
      return whoHas(port, client, cure);
    }
    if (!holder || port === 0 || client === https) return ok(`Port ${port} is free.`);
    return problem(
      `Port ${port} is free, but a Romp on another port (${holder}) has the data folder.`,
      "To check that one, give this command its --port. To start a new one, stop it or set DATA_DIR to another.",
    );
  }

  async function whoHas(port: number, client: typeof http | typeof https, cure: string): Promise<Finding> {
    if (!isThisMachine(HOST)) {
      if (holder) return ok(`Port ${port} is in use, and Romp is running (${holder}).`);
      if (!settings.DATABASE_URL) return problem(`Port ${port} is already in use.`, cure);
      return note(`Port ${port} is already in use, perhaps by Romp.`, `If Romp is not running: ${cure}`);
    }
    if (!(await isRomp(client, HOST, port))) return problem(`Another program is using port ${port}.`, cure);
    if (holder || settings.DATABASE_URL) return ok(`Romp is running on port ${port}.`);
    return problem(
      `A Romp with other data is using port ${port}.`,
      `To check that one, give this command its DATA_DIR or DATABASE_URL. Otherwise: ${cure}`,
    );
  }

  const plain = await check(PORT, http);
  if (HTTPS_PORT === "off") return [plain];
  const secure = await check(HTTPS_PORT, https);
  return secure.says === plain.says ? [plain] : [plain, secure];
}

/** Asks over loopback only, and sends nothing secret, so any certificate will do. */
async function isRomp(client: typeof http | typeof https, listening: string, port: number): Promise<boolean> {
  const host = ["0.0.0.0", "::"].includes(listening) ? "127.0.0.1" : listening;
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const request = client.get({ host, port, path: HTTPS_INFO_PATH, agent: false, rejectUnauthorized: false, signal });
  try {
    const [response] = (await once(request, "response")) as [IncomingMessage];
    return Object.hasOwn(Object(await json(response)), "touchOrigin");
  } catch {
    return false;
  } finally {
    request.on("error", () => {}).destroy();
  }
}
