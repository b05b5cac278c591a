import { once } from "node:events";
import { WebSocket } from "ws";

export type Hear = (name: string, ...parts: unknown[]) => void;

/**
 * The least of a socket.io client. The load runs beside the server, so the real client's own cost
 * would hide the difference between servers.
 */
export class Wire {
  static bytesHeard = 0;
  hear: Hear = () => {};
  readonly #answers = new Map<number, (answer: unknown) => void>();
  #lastId = 0;

  private constructor(
    private readonly socket: WebSocket,
    private readonly namespace: string,
  ) {
    socket.on("message", (data: Buffer) => this.#read(data));
  }

  static async open(origin: string, auth: object = {}, namespace = ""): Promise<Wire> {
    const url = `${origin.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`;
    const socket = new WebSocket(url, { perMessageDeflate: false });
    await once(socket, "message");
    socket.send(`40${namespace}${JSON.stringify(auth)}`);
    await once(socket, "message");
    return new Wire(socket, namespace);
  }

  emit(...parts: unknown[]): void {
    this.socket.send(`42${this.namespace}${JSON.stringify(parts)}`);
  }

  ask(name: string, message: object): Promise<unknown> {
    const id = ++this.#lastId;
    this.socket.send(`42${this.namespace}${id}${JSON.stringify([name, message])}`);
    return new Promise((resolve, reject) =>
      this.#answers.set(id, (answer) => ("error" in Object(answer) ? reject : resolve)(answer)),
    );
  }

  close(): void {
    this.socket.terminate();
  }

  #read(data: Buffer): void {
    Wire.bytesHeard += data.length;
    const text = data.toString();
    const start = text.indexOf("[");
    if (text === "2") this.socket.send("3");
    if (start < 0) return;
    const [first, ...rest] = JSON.parse(text.slice(start));
    if (text.startsWith("42")) {
      this.hear(first, ...rest);
      return;
    }
    const id = Number(text.slice(2 + this.namespace.length, start));
    this.#answers.get(id)?.(first);
    this.#answers.delete(id);
  }
}
