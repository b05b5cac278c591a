import assert from "node:assert/strict";
import { io, type Socket } from "socket.io-client";

export interface Keys {
  readonly token?: string;
  readonly cookies?: Readonly<Record<string, string>>;
}

/** A program with a token or a browser with cookies. It uses only what a site shows the outside. */
export class Visitor {
  readonly token: string | undefined;
  readonly cookies: Record<string, string>;

  constructor(
    readonly origin: string,
    keys: Keys = {},
  ) {
    this.token = keys.token;
    this.cookies = { ...keys.cookies };
  }

  get keys(): Keys {
    return { token: this.token, cookies: this.cookies };
  }

  /** Keeps the cookies that the answer sets, and follows no redirect. */
  async fetch(address: string, options: RequestInit = {}): Promise<Response> {
    const headers = { ...this.#headers(), ...options.headers };
    const url = new URL(address, this.origin);
    const response = await fetch(url, { ...options, headers, redirect: "manual" });
    for (const line of response.headers.getSetCookie()) {
      const [, name = "", value] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      if (value) this.cookies[name] = value;
      else delete this.cookies[name];
    }
    return response;
  }

  /** The answer to a request that must succeed. */
  async json<T>(address: string, body?: object, method = "POST"): Promise<T> {
    const response = await this.fetch(address, body && { method, body: JSON.stringify(body) });
    const text = await response.text();
    assert.ok(response.ok, `${address}: ${text}`);
    return JSON.parse(text);
  }

  get<T>(path: string): Promise<T> {
    return this.json(`/api/v1${path}`);
  }

  post<T>(path: string, body: object = {}): Promise<T> {
    return this.json(`/api/v1${path}`, body);
  }

  delete<T>(path: string, body: object = {}): Promise<T> {
    return this.json(`/api/v1${path}`, body, "DELETE");
  }

  /** Sends one of next-auth's forms, such as `callback/password`. */
  async submit(form: string, fields: Record<string, string> = {}): Promise<Response> {
    const { csrfToken } = await this.json<{ csrfToken: string }>("/api/auth/csrf");
    const body = new URLSearchParams({ ...fields, csrfToken });
    return this.fetch(`/api/auth/${form}`, { method: "POST", body });
  }

  connect(): Socket {
    const options = { transports: ["websocket"], forceNew: true, reconnection: false };
    return io(this.origin, {
      ...options,
      extraHeaders: this.#headers(),
      auth: { token: this.token },
    });
  }

  #headers(): Record<string, string> {
    const pairs = Object.entries(this.cookies).map(([name, value]) => `${name}=${value}`);
    return {
      Cookie: pairs.join("; "),
      ...(this.token && { Authorization: `Bearer ${this.token}` }),
    };
  }
}

export async function newGuest(origin: string, body: object = {}): Promise<Visitor> {
  return new Visitor(origin, await new Visitor(origin).post<Keys>("/guests", body));
}
