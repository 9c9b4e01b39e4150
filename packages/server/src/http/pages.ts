import { join, sep } from "node:path";
import { Router } from "express";
import staticFiles from "express-static-gzip";

/** Gives each of the pages' addresses the name of its file, for whatever serves files next. */
export function pageAddresses(): Router {
  const routes = Router().get("/controller.html", ({ url }, response) => {
    response.redirect(url.replace("/controller.html", "/play"));
  });
  const files = { "/index.html": ["/", "/watch/:id"], "/controller.html": ["/play", "/play/:id"] };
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
  return Router().use(
    staticFiles(folder, {
      enableBrotli: true,
      orderPreference: ["br"],
      serveStatic: {
        setHeaders(response, file): void {
          // For a compressed file whose extension it does not know, the library sends the type "false".
          if (/\.task\.(br|gz)$/.test(file)) response.setHeader("content-type", "application/octet-stream");
          response.setHeader(
            "cache-control",
            file.startsWith(assets) ? "public, max-age=31536000, immutable" : "no-cache",
          );
        },
      },
    }),
  );
}
