import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { type Request, type RequestHandler, Router } from "express";
import staticFiles from "express-static-gzip";
import { RESERVED_PATHS, SHARED_PATHS } from "../settings.ts";

/** Under `/games`, a proxy that strips the path asks for `/games` too. `rest` is what follows the path. */
function isRompsOwn(basePath: string, rest: string, { headers }: Request): boolean {
  if (!SHARED_PATHS.includes(basePath)) return false;
  const [next] = /^\/[^/?]*/.exec(rest) ?? [];
  if (!next) return !headers.accept?.includes("text/html");
  return !["/", ...RESERVED_PATHS, ...SHARED_PATHS].includes(next) && !/\.(html|md|txt)$/.test(next);
}

/** Takes PUBLIC_URL's path off a request, where the proxy has not. What follows finds it in `locals.basePath`. */
export function underBasePath(basePath: string): RequestHandler {
  return (request, response, next) => {
    response.locals.basePath = basePath;
    const rest = request.url.slice(basePath.length);
    if (request.url.startsWith(basePath) && /^($|[/?])/.test(rest) && !isRompsOwn(basePath, rest, request)) {
      request.url = request.originalUrl = rest.startsWith("/") ? rest : `/${rest}`;
    }
    next();
  };
}

/** Gives each of the pages' addresses the name of its file, for whatever serves files next. */
export function pageAddresses(): Router {
  const routes = Router().get("/controller.html", ({ url }, response) => {
    response.redirect(response.locals.basePath + url.replace("/controller.html", "/play"));
  });
  const files = {
    "/index.html": ["/", "/watch/:id"],
    "/controller.html": ["/play", "/play/:id"],
    "/far.html": ["/far/:id"],
  };
  for (const [file, addresses] of Object.entries(files)) {
    routes.get(addresses, (request, _response, next) => {
      request.url = file;
      next("router");
    });
  }
  return routes;
}

/** The build compresses every file ahead of time, and names those under assets/ by their content. */
export function builtPages(folder: string): Router {
  const assets = join(folder, "assets") + sep;
  const rebased: RequestHandler = async ({ path }, response, next) => {
    const { basePath } = response.locals;
    if (!basePath) return next();
    const html = await readFile(join(folder, path), "utf8");
    response.set("cache-control", "no-cache").send(html.replace('<base href="/"', () => `<base href="${basePath}/"`));
  };
  return Router({ caseSensitive: true, strict: true })
    .get(["/index.html", "/controller.html", "/far.html", "/dev.html"], rebased)
    .use(
      staticFiles(folder, {
        enableBrotli: true,
        orderPreference: ["br"],
        serveStatic: {
          setHeaders(response, file): void {
            // For a compressed file whose extension it does not know, the library sends the type "false".
            if (/\.(task|tflite)\.(br|gz)$/.test(file)) response.setHeader("content-type", "application/octet-stream");
            response.setHeader(
              "cache-control",
              file.startsWith(assets) ? "public, max-age=31536000, immutable" : "no-cache",
            );
          },
        },
      }),
    );
}
