import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import type { Failure } from "@/lib/protocol/errors";

/** A hundred players who tried more often would take the cores from a server that is starting. */
export const RETRY_MS = 500;

/** A client that keeps to the documented advice: it resends until it has an answer. */
export class Guest {
  #commandCount = 0;

  constructor(
    readonly origin: string,
    readonly token: string,
    private readonly headers: Record<string, string> = { Authorization: `Bearer ${token}` },
  ) {}

  static async at(origin: string, body: object = {}, path = "/guests"): Promise<Guest> {
    const options = { method: "POST", body: JSON.stringify(body) };
    const { token } = await untilSettled<{ token: string }>(async () =>
      (await fetch(`${origin}/api/v1${path}`, options)).json(),
    );
    return new Guest(origin, token);
  }

  request<T extends object>(method: string, path: string, body?: object): Promise<T> {
    const options = {
      method,
      headers: this.headers,
      body: body && JSON.stringify({ ...body, commandId: this.nextCommandId() }),
    };
    return untilSettled(async () => (await fetch(`${this.origin}/api/v1${path}`, options)).json());
  }

  protected nextCommandId(): string {
    return `${++this.#commandCount}`;
  }
}

/** Only "try again" is tried again. Any other refusal is a fault of the server's. */
export async function untilSettled<T extends object>(send: () => Promise<T | Failure>): Promise<T> {
  for (;;) {
    const answer = await Promise.resolve()
      .then(send)
      .catch(() => null);
    if (answer && !("error" in answer)) return answer;
    assert.equal(answer?.error.code ?? "unavailable", "unavailable", answer?.error.message);
    await pause(RETRY_MS);
  }
}
