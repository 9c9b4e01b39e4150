/** Loaded into a server process, which then has a laptop's addresses. Chromium takes the last one to loopback. */
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";

const network = (address) => [{ address, family: "IPv4", internal: false }];

os.networkInterfaces = () => ({ docker0: network("172.17.0.1"), wlan0: network("192.168.1.20") });
syncBuiltinESMExports();
