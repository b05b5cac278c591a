import { io } from "socket.io-client";

export type Hear = (name: string, ...parts: unknown[]) => void;

/** One player's socket. */
export interface Connection {
  hear: Hear;
  emit(name: string, ...parts: unknown[]): void;
  ask(name: string, message: object): Promise<unknown>;
  close(): void;
}

export type Connect = (origin: string, auth?: object, namespace?: string) => Promise<Connection>;

/** The client that players use. Servers are compared through it. */
export const realClient: Connect = async (origin, auth = {}, namespace = "") => {
  const socket = io(origin + namespace, {
    transports: ["websocket"],
    auth,
    forceNew: true,
    reconnection: false,
  });
  await new Promise<void>((resolve, reject) =>
    socket.on("connect", resolve).on("connect_error", reject),
  );
  const connection: Connection = {
    hear() {},
    emit: (name, ...parts) => void socket.emit(name, ...parts),
    async ask(name, message) {
      const answer = await socket.emitWithAck(name, message);
      if ("error" in answer) throw new Error(JSON.stringify(answer));
      return answer;
    },
    close: () => void socket.close(),
  };
  socket.onAny((name, ...parts) => connection.hear(name, ...parts));
  return connection;
};
