import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(css|html|js|json|svg|task|tflite|txt|wasm)$/;
/** The best compression takes seconds a megabyte, so only small files get it. They are what a phone loads first. */
const SMALL_BYTES = 250_000;
/** Zopfli takes a tenth of a second to start on a file, and saves only a few bytes of one as short as this. */
const TINY_BYTES = 6000;

/** Writes `.gz` and `.br` beside each file, so that the server never compresses while a game is on. */
export function precompress(): Plugin {
  return {
    name: "romp:precompress",
    async writeBundle({ dir = "" }, bundle) {
      const files = Object.values(bundle).filter(({ fileName }) => COMPRESSIBLE.test(fileName));
      await Promise.all(
        files.map((file) => compress(join(dir, file.fileName), file.type === "chunk" ? file.code : file.source)),
      );
    },
  };
}

/** A phone on plain HTTP takes no Brotli, and Zopfli's gzip is 4% smaller than zlib's. */
async function smallestGzip(content: string | Uint8Array): Promise<Uint8Array> {
  // Loaded late, because it makes an unhandled rejection fatal, and the development server imports this file.
  const { gzipAsync } = await import("@gfx/zopfli");
  return gzipAsync(Buffer.from(content), { numiterations: 1 });
}

async function compress(path: string, content: string | Uint8Array): Promise<void> {
  const small = content.length <= SMALL_BYTES;
  const params = { [constants.BROTLI_PARAM_QUALITY]: small ? 11 : 5 };
  const gzipped = small && content.length > TINY_BYTES ? smallestGzip(content) : promisify(gzip)(content, { level: 9 });
  await writeFile(`${path}.gz`, await gzipped);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(content, { params }));
}
