/** The real server, with Vite serving the pages from source on the same port, so that a phone can reach both. */
import { createServer } from "vite";
import { serve } from "../packages/server/src/cli/serve.ts";
import { readSettings } from "../packages/server/src/settings.ts";

const settings = readSettings({ DEV_PAGE: "true", ...process.env });
const vite = await createServer({
  configFile: "packages/client/vite.config.ts",
  appType: "mpa",
  server: {
    middlewareMode: true,
    allowedHosts: settings.PUBLIC_URL ? [new URL(settings.PUBLIC_URL).hostname] : [],
    ws: settings.HOST === "0.0.0.0" ? {} : { host: settings.HOST },
  },
});
await serve(settings, vite.middlewares);
