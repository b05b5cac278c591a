import { execFileSync } from "node:child_process";

/** These pages are about the project's insides, and promise nothing to its users. */
const FOR_CONTRIBUTORS = /architecture|contributing|adding-a-rule|performance/;

/** Every piece of code in a commit's user docs and example programs, one a line. */
export function documentedCode(commit: string): string {
  const git = (...words: string[]): string => execFileSync("git", words, { encoding: "utf8" });
  const files = git("ls-tree", "-r", "--name-only", commit, "README.md", "docs")
    .split("\n")
    .filter((file) => /\.md$|^docs\/examples\//.test(file) && !FOR_CONTRIBUTORS.test(file));
  const pieces = files.flatMap((file) => {
    const text = git("show", `${commit}:${file}`);
    return file.endsWith(".md") ? (text.match(/```[^`]+```|`[^`]+`/g) ?? []) : [text];
  });
  const lines = pieces.flatMap((piece) => piece.replaceAll("`", "").split("\n"));
  return `${[...new Set(lines.map((line) => line.trim()))].filter(Boolean).join("\n")}\n`;
}

export interface OpenApi {
  readonly paths: Readonly<Record<string, object>>;
}

/** The OpenAPI document is part of the docs: its routes, and every name in it. */
export function documentedRoutes(document: OpenApi): string {
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`,
    ),
  );
  const names = new Set(JSON.stringify(document).match(/(?<=")\w+(?=")/g));
  return `${[...routes, ...names].join("\n")}\n`;
}
