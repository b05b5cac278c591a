import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Settings } from "@/lib/server/platform/settings";
import { StartError, systemCodeOf } from "@/lib/server/platform/start-error";

/** Gives the port, which the system chooses when the settings say 0. */
export async function listen(server: Server, { port, host }: Settings): Promise<number> {
  try {
    await once(server.listen({ port, host }), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    switch (systemCodeOf(error)) {
      case "EADDRINUSE":
        throw new StartError(`Port ${port} is in use, so choose another with PORT or --port.`);
      case "EACCES":
        throw new StartError(`You may not listen on port ${port}, so set PORT to 1024 or above.`);
      default:
        throw new StartError(`HOST must be an address of this machine, not "${host}".`);
    }
  }
}
