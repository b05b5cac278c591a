import { once } from "node:events";
import { WebSocket } from "ws";
import type { Connection, Hear } from "./connection";

/**
 * The least of a socket.io client. The load runs beside the server, and thousands of real
 * clients would add their own pauses to the times that they take.
 */
export class Wire implements Connection {
  hear: Hear = () => {};
  readonly #answers = new Map<number, (answer: unknown) => void>();
  #lastId = 0;

  private constructor(private readonly socket: WebSocket) {
    // A benchmark ends by killing its server.
    socket.on("message", (data: Buffer) => this.#read(data)).on("error", () => {});
  }

  static async open(origin: string, auth: object = {}): Promise<Wire> {
    const url = `${origin.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`;
    const socket = new WebSocket(url, { perMessageDeflate: false });
    await once(socket, "message");
    socket.send(`40${JSON.stringify(auth)}`);
    await once(socket, "message");
    return new Wire(socket);
  }

  emit(...parts: unknown[]): void {
    this.socket.send(`42${JSON.stringify(parts)}`);
  }

  ask(name: string, message: object): Promise<unknown> {
    const id = ++this.#lastId;
    this.socket.send(`42${id}${JSON.stringify([name, message])}`);
    return new Promise((resolve, reject) =>
      this.#answers.set(id, (answer) => ("error" in Object(answer) ? reject : resolve)(answer)),
    );
  }

  close(): void {
    this.socket.terminate();
  }

  #read(data: Buffer): void {
    const text = data.toString();
    const start = text.indexOf("[");
    if (text === "2") this.socket.send("3");
    if (start < 0) return;
    const [first, ...rest] = JSON.parse(text.slice(start));
    if (text.startsWith("42")) {
      this.hear(first, ...rest);
      return;
    }
    const id = Number(text.slice(2, start));
    this.#answers.get(id)?.(first);
    this.#answers.delete(id);
  }
}
