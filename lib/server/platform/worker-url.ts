import { renameSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PACKAGE_ROOT } from "./package-root";

const bundled = new Set<string>();

/** A worker thread's entry. A thread cannot load TypeScript, so source is bundled on first use. */
export function workerUrl(name: string, starterUrl: string): URL {
  if (!starterUrl.endsWith(".ts")) return new URL(`./${name}.js`, starterUrl);
  const file = join(PACKAGE_ROOT, "node_modules", ".cache", `${name}.mjs`);
  if (!bundled.has(name)) bundle(fileURLToPath(new URL(`./${name}.ts`, starterUrl)), file);
  bundled.add(name);
  return pathToFileURL(file);
}

/** By way of a rename, since another process may be reading the file. */
function bundle(entry: string, file: string): void {
  const { buildSync }: typeof import("esbuild") = createRequire(entry)("esbuild");
  const outfile = `${file}.${process.pid}`;
  buildSync({ entryPoints: [entry], outfile, bundle: true, packages: "external", format: "esm" });
  renameSync(outfile, file);
}
