import { resolve } from "node:path";
import { step } from "./step.ts";

// Vite reloads the pages. Node restarts the server.
const watched = ["server", "shared"].map((name) => `--watch-path=${resolve("packages", name, "src")}`);
step("--watch-preserve-output", ...watched, "scripts/dev-server.ts");
