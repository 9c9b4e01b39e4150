/** Builds the pages and the server into build/, unless nothing has changed since the last time. */
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, existsSync, globSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";

const STAMP = "build/.sources";
const SOURCES = ["package.json", "pnpm-lock.yaml", "packages/*/*.*", "packages/*/{src,tools,public}/**/*.*"];

const hash = createHash("sha256");
for (const file of globSync(SOURCES).sort()) {
  if (!file.endsWith(".test.ts")) hash.update(`${file} ${statSync(file).mtimeMs}\n`);
}
const sources = hash.digest("hex");

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== sources) {
  console.error("Building Romp…");
  const { build } = await import("vite");
  rmSync("build", { recursive: true, force: true });
  for (const name of ["client/vite", "client/dev-page", "server/vite"]) {
    await build({ configFile: `packages/${name}.config.ts`, logLevel: "warn" });
  }
  await import("./kit-types.ts");
  // Vite lists the licences of scripts, but not of a font that a stylesheet brings in.
  cpSync("packages/client/node_modules/@fontsource-variable/fredoka/LICENSE", "build/pages/font-license.txt");
  // Nor of the polyfills, which are built apart.
  for (const name of ["core-js", "dialog-polyfill", "path2d", "unicode-segmenter"]) {
    const licence = readFileSync(`packages/client/node_modules/${name}/LICENSE`, "utf8");
    appendFileSync("build/pages/licenses.md", `\n## ${name}\n\n${licence}`);
  }
  // The monitor looks for its page at ../build/static, from wherever its code is.
  const monitor = "packages/server/node_modules/@colyseus/monitor/build/static";
  cpSync(monitor, "build/static", { recursive: true, filter: (file) => !file.endsWith(".map") });
  // Its page links a font from Google that it does not use.
  const page = readFileSync("build/static/index.html", "utf8");
  writeFileSync("build/static/index.html", page.replace(/<link href="https:[^>]*>/, ""));
  writeFileSync(STAMP, sources);
}
