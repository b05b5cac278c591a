import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { scratchFolder } from "./databases";

export const isCaddyInstalled = () => spawnSync("caddy", ["version"]).status === 0;

/** Keeps Caddy to loopback and to its folder, with a certificate authority of its own. */
const LOCAL_OPTIONS = `{
	admin off
	auto_https disable_redirects
	debug
	default_bind 127.0.0.1
	local_certs
	ocsp_stapling off
	skip_install_trust
}
`;

/** Runs a Caddyfile. Gives the authority's certificate as `ca`, and the way to stop. */
export async function startCaddy(caddyfile) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "Caddyfile"), LOCAL_OPTIONS + caddyfile);
  const child = spawn("caddy", ["run", "--config", "Caddyfile"], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "close");
  await untilReady(child);
  return {
    ca: readFileSync(join(folder, "caddy/pki/authorities/local/root.crt")),
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

/** Caddy listens before it has a certificate, and only its debug log says when one is in use. */
function untilReady(child) {
  const signs = ["serving initial configuration", "added certificate to cache"];
  let log = "";
  return new Promise((resolve, reject) => {
    createInterface(child.stderr).on("line", (line) => {
      log += `${line}\n`;
      if (signs.every((sign) => log.includes(sign))) resolve();
    });
    child.on("close", () => reject(new Error(log)));
  });
}
