import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildah, NO_ENGINE } from "./buildah";

const AUTHORITIES = "/etc/ssl/certs/ca-certificates.crt";

/** Makes an image like the official Node one from Debian and this machine's Node. Gives its name. */
export function makeStandInBase(): string {
  const container = buildah("from", "scratch");
  const root = buildah("mount", container);
  execFileSync("debootstrap", ["--variant=minbase", "bookworm", root], {
    stdio: ["ignore", "ignore", "inherit"],
  });

  const npm = realpathSync(join(dirname(process.execPath), "npm"));
  cpSync(process.execPath, join(root, "usr/local/bin/node"));
  cpSync(join(npm, "../.."), join(root, "usr/local/lib/node_modules/npm"), { recursive: true });
  for (const name of ["npm", "npx"])
    symlinkSync(`../lib/node_modules/npm/bin/${name}-cli.js`, join(root, "usr/local/bin", name));
  // So that npm trusts the same registry as it does on this machine.
  mkdirSync(dirname(join(root, AUTHORITIES)), { recursive: true });
  cpSync(AUTHORITIES, join(root, AUTHORITIES), { dereference: true });

  const path = "PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
  buildah("config", "--env", path, "--env", `NODE_EXTRA_CA_CERTS=${AUTHORITIES}`, container);
  buildah("run", NO_ENGINE, container, "useradd", "--uid=1000", "--create-home", "node");
  buildah("commit", "--quiet", "--rm", "--format=docker", container, "stand-in-base");
  return "localhost/stand-in-base";
}
