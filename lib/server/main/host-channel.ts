import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { BackupSource } from "@/lib/server/platform/db/backup";
import type { Database } from "@/lib/server/platform/db/database";
import { isSameSecret, newSecret } from "@/lib/server/platform/ids";
import type { Settings } from "@/lib/server/platform/settings";
import { reasonOf, StartError } from "@/lib/server/platform/start-error";
import { HOST_COMMANDS, type HostCommand } from "./host-commands";

// Only the running site may open an embedded database, so terminal commands ask it. They find a
// loopback port and its secret in a file that only the site's owner can read. A socket file would
// not do: its path can have about 100 characters, and Windows has none.

const ADDRESS_FILE = "host-channel.json";
const LOOPBACK = "127.0.0.1";

/** Gives the function that closes the channel. */
export async function serveHostCommands(
  settings: Settings,
  database: Database,
): Promise<() => Promise<void>> {
  const secret = newSecret();
  const underWay = new Set<Promise<unknown>>();

  async function answer(asked: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (!isSameSecret(`${asked.headers.authorization}`, secret))
      return response.writeHead(401).end();
    const command = `${asked.url}`.slice(1);
    if (command === "backup") return database.readLive((lines) => pipeline(lines, response));
    return response.end(
      await HOST_COMMANDS[command as HostCommand](database.prisma, await text(asked), settings),
    );
  }

  const server = createServer((asked, response) => {
    const work: Promise<unknown> = answer(asked, response)
      .catch((error: unknown) =>
        response.headersSent
          ? response.destroy()
          : response
              .writeHead(400)
              .end(error instanceof StartError ? error.message : reasonOf(error)),
      )
      .finally(() => underWay.delete(work));
    underWay.add(work);
  });
  await once(server.listen(0, LOOPBACK), "listening");

  const file = join(settings.dataDir, ADDRESS_FILE);
  const { port } = server.address() as AddressInfo;
  rmSync(file, { force: true });
  writeFileSync(file, JSON.stringify({ port, secret }), { mode: 0o600 });
  return async () => {
    rmSync(file, { force: true });
    server.close().closeAllConnections();
    await Promise.all(underWay);
  };
}

export async function commandRunningSite(
  dataDir: string,
  command: HostCommand,
  argument: string,
): Promise<string> {
  return text(await ask(dataDir, command, argument));
}

export function readRunningSite(dataDir: string): BackupSource {
  return async (consume) => {
    const answer = await ask(dataDir, "backup", "");
    await consume(answer).finally(() => answer.destroy());
  };
}

async function ask(dataDir: string, command: string, body: string): Promise<IncomingMessage> {
  let answer: IncomingMessage;
  try {
    const { port, secret } = JSON.parse(readFileSync(join(dataDir, ADDRESS_FILE), "utf8"));
    const options = { host: LOOPBACK, port, method: "POST", path: `/${command}`, agent: false };
    [answer] = await once(
      request({ ...options, headers: { authorization: secret } }).end(body),
      "response",
    );
  } catch {
    throw new StartError(
      `Another Battleship is using the data folder ${dataDir}, and does not answer. It may be starting, another command, or an older version: try again, or stop it.`,
    );
  }
  if (answer.statusCode !== 200) throw new StartError(await text(answer));
  return answer;
}
