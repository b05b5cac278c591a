import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { PACKAGE_ROOT } from "@/lib/server/platform/package-root";
import type { Build } from "./protocol";

/** Hands browsers the service worker, with the list of this build's files for it to keep. */
export function startOffline() {
  let script: string | undefined;
  return {
    async serviceWorker(): Promise<string> {
      script ??= await readServiceWorker();
      return script;
    },
  };
}

async function readServiceWorker(): Promise<string> {
  const built = join(PACKAGE_ROOT, ".next");
  const entries = await readdir(join(built, "static"), { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => /\.(js|css|woff2)$/.test(entry.name))
    .map(
      (entry) =>
        `/_next/${relative(built, join(entry.parentPath, entry.name)).replaceAll(sep, "/")}`,
    );
  const build: Build = { id: await readFile(join(built, "BUILD_ID"), "utf8"), files: files.sort() };
  const code = await readFile(join(PACKAGE_ROOT, "dist", "service-worker.js"), "utf8");
  return `const BUILD = ${JSON.stringify(build)};\n${code}`;
}
