import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";

export const readSource = (file) => readFileSync(file, "utf8");

export function sourcesIn(...folders) {
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) =>
        `${folder}/${name}`.replaceAll("\\", "/"),
      ),
    )
    .filter(
      (file) => /\.tsx?$/.test(file) && !/\.test\.ts$|\/(testing|generated|released)\//.test(file),
    );
}

/** For each of our files that the entries lead to, those of ours that it loads. Types load nothing. */
export async function importGraph(entryPoints) {
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    splitting: true,
    write: false,
    metafile: true,
    outdir: "unwritten",
    format: "esm",
    platform: "node",
    packages: "external",
    loader: { ".css": "empty" },
    logLevel: "error",
  });
  const ours = ({ imports }) => imports.filter(({ external }) => !external).map(({ path }) => path);
  return new Map(Object.entries(metafile.inputs).map(([file, input]) => [file, ours(input)]));
}

export function reachableFrom(graph, entries) {
  const reached = new Set(entries);
  for (const file of reached) for (const next of graph.get(file) ?? []) reached.add(next);
  return [...reached];
}
