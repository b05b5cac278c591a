import type { Server as HttpServer } from "node:http";
import { Server } from "socket.io";
import { CONNECTIONS, type RequestServices, refuseBanned, refuseOutsider } from "../callers";
import { failureOf, problemFrom } from "../failures";
import type { Feature } from "../feature";
import { LARGEST_MESSAGE_BYTES } from "../http/json-body";
import { isForeign, normaliseForwardedHeaders } from "../http/origin";
import type { SiteSocketServer } from "./messages";
import { dropIfStalled } from "./outflow";

/** Together these notice a dead connection within 20 s. */
const PING_INTERVAL_MS = 10_000;
const PING_TIMEOUT_MS = 10_000;

export function attachSockets(
  server: HttpServer,
  services: RequestServices,
  features: readonly Feature[],
): SiteSocketServer {
  const { credentials, limits, disk, settings, online, metrics } = services;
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
      normaliseForwardedHeaders(request, settings);
      const { headers } = request;
      const foreign = isForeign(headers.origin, headers["x-forwarded-host"]?.toString(), settings);
      answer(foreign ? "Another site cannot open a socket here." : null, !foreign);
    },
  });

  io.use(async (socket, admit) => {
    const { auth, headers } = socket.handshake;
    try {
      const address = `${headers["x-forwarded-for"]}`;
      await limits.spend(CONNECTIONS, address);
      const given: unknown = auth.token ?? undefined;
      const token = given === undefined || typeof given === "string" ? given : "";
      socket.data.caller = await credentials.identify(token, headers.cookie);
      refuseBanned(socket.data.caller);
      if (settings.membersOnly) refuseOutsider(socket.data.caller);
      if (socket.data.caller) disk.noteVisit(socket.data.caller.user.id, address);
      socket.data.unanswered = 0;
      socket.data.telemetry = services;
      admit();
    } catch (error) {
      const problem = problemFrom(error, services);
      // A stock client never retries a refusal, but comes back after a dropped connection.
      if (problem.code === "unavailable") return void socket.conn.close();
      const data = failureOf(problem, socket.handshake.query.prefer).error;
      admit(Object.assign(new Error(data.message), { data }));
    }
  });

  io.on("connection", (socket) => {
    const { caller } = socket.data;
    if (caller) {
      socket.on(
        "disconnect",
        credentials.whenRevoked(caller.credentialId, () => socket.disconnect(true)),
      );
    }
    dropIfStalled(socket);

    // Before the features' own listeners, so that they see who is left.
    socket.on("disconnect", online.arrive(caller?.user));
    for (const feature of features) feature.serveSocket?.(socket);
  });

  metrics.gauge(
    "battleship_sockets",
    "Sockets that are open to this process",
    () => io.sockets.sockets.size,
  );
  return io;
}
