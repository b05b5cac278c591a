import type { Server as HttpServer } from "node:http";
import { Server } from "socket.io";
import { LARGEST_MESSAGE_BYTES } from "../http/json-body";
import { isForeign, settleForwardedHeaders } from "../http/origin";
import { problemFrom } from "../refused";
import type { Services } from "../site/services";
import type { SiteSocketServer } from "./connection";
import { serveGames } from "./game-messages";
import { LobbyFeed } from "./lobby-feed";
import { announceMatches, serveMatches } from "./match-messages";
import { serveNotices } from "./notice-messages";
import { dropIfStalled, gatherWrites } from "./outflow";

/** Together these notice a dead connection within 20 s. */
const PING_INTERVAL_MS = 10_000;
const PING_TIMEOUT_MS = 10_000;

export function attachSockets(server: HttpServer, services: Services): SiteSocketServer {
  const { credentials, limits, settings, log } = services;
  const io: SiteSocketServer = new Server(server, {
    transports: ["websocket"],
    serveClient: false,
    // Next's hot reload upgrades connections on this server too.
    destroyUpgrade: false,
    maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    // CORS does not cover WebSocket, so another site could otherwise use a visitor's cookie.
    allowRequest(request, answer) {
      settleForwardedHeaders(request, settings);
      const { headers } = request;
      const foreign = isForeign(headers.origin, headers["x-forwarded-host"]?.toString(), settings);
      answer(foreign ? "Another site cannot open a socket here." : null, !foreign);
    },
  });

  io.use(async (socket, admit) => {
    const { auth, headers } = socket.handshake;
    try {
      await limits.spend("connections", `${headers["x-forwarded-for"]}`);
      const given: unknown = auth.token ?? undefined;
      const token = given === undefined || typeof given === "string" ? given : "";
      socket.data.caller = await credentials.identify(token, headers.cookie);
      socket.data.unanswered = 0;
      admit();
    } catch (error) {
      const problem = problemFrom(error, log);
      // A stock client never retries a refusal, but comes back after a dropped connection.
      if (problem.code === "unavailable") return void socket.conn.close();
      admit(Object.assign(new Error(problem.message), { data: problem }));
    }
  });

  announceMatches(io, services);
  const lobby = new LobbyFeed(io, services);
  io.on("connection", (socket) => {
    const { caller } = socket.data;
    if (caller) {
      socket.on(
        "disconnect",
        credentials.whenRevoked(caller.credentialId, () => socket.disconnect(true)),
      );
    }
    dropIfStalled(socket);
    gatherWrites(socket);
    serveGames(socket, services);
    lobby.serve(socket);
    serveNotices(socket, services);
    serveMatches(socket, services);
  });

  return io;
}
