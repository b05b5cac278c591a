import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";

type Graph = ReadonlyMap<string, readonly string[]>;

export const readSource = (file: string): string => readFileSync(file, "utf8");

export function sourcesIn(...folders: string[]): string[] {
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
export async function importGraph(entryPoints: string[]): Promise<Graph> {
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
    external: ["*.json"],
    loader: { ".css": "empty" },
    logLevel: "error",
  });
  return new Map(
    Object.entries(metafile.inputs).map(([file, { imports }]) => [
      file,
      imports.flatMap(({ external, path }) => (external ? [] : path)),
    ]),
  );
}

export function reachableFrom(graph: Graph, entries: readonly string[]): string[] {
  const reached = new Set(entries);
  for (const file of reached) for (const next of graph.get(file) ?? []) reached.add(next);
  return [...reached];
}
