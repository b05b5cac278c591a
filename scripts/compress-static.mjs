// Compresses the browser's scripts and styles once and thoroughly. Next would gzip them at each request.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import zopfli from "@gfx/zopfli";

const BUILT = ".next/static";

/** Has Chrome compile a script on another thread as it arrives, and not on the page's as it runs. */
const COMPILE_EARLY = "//# allFunctionsCalledOnLoad\n";

for (const name of readdirSync(BUILT, { recursive: true, encoding: "utf8" })) {
  if (!/\.(js|css)$/.test(name)) continue;
  const bytes =
    (name.endsWith(".js") ? COMPILE_EARLY : "") + readFileSync(join(BUILT, name), "utf8");
  const copy = join("dist/compressed/_next/static", name);
  mkdirSync(dirname(copy), { recursive: true });
  writeFileSync(`${copy}.br`, brotliCompressSync(bytes));
  // Browsers take Brotli only over HTTPS or from localhost. Zopfli's gzip is 2.5% smaller than zlib's.
  writeFileSync(`${copy}.gz`, await zopfli.gzipAsync(Buffer.from(bytes), { numiterations: 1 }));
}
