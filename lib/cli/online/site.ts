import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { setTimeout as pause } from "node:timers/promises";
import type { Failure } from "@/lib/protocol/errors";
import { isFailure } from "@/lib/protocol/errors";
import type { Identity } from "@/lib/protocol/players";
import { isBot } from "@/lib/protocol/players";
import { reasonOf, StartError } from "@/lib/server/platform/start-error";

/** A stream has a blank line every 10 s, so one that is silent for this long is dead. */
const SILENCE_MS = 30_000;
const RETRY_SECONDS = { first: 0.25, longest: 5 };
/** A limit that lasts longer than this is reported, not waited for. */
const LONGEST_WAIT_SECONDS = 60;

/** A site as a bot reaches it. It sends a request again until it is answered, so each must be safe to repeat. */
export class Site {
  #isAway = false;

  private constructor(
    readonly origin: string,
    private readonly token: string,
  ) {}

  static async asBot(origin: string): Promise<{ site: Site; bot: Identity }> {
    const token = process.env.BATTLESHIP_TOKEN?.trim();
    if (!token || !/^\w+$/.test(token))
      throw new StartError(
        `Set BATTLESHIP_TOKEN to a bot's token, with nothing around it. You can make a bot at ${origin}/bots.`,
      );
    const site = new Site(origin, token);
    const response = await site
      .#send("GET", "/me", undefined, AbortSignal.timeout(SILENCE_MS))
      .catch((error: Error) => {
        throw new StartError(`Cannot reach ${origin} (${reasonOf(error.cause ?? error)}).`);
      });
    const answer: Partial<{ user: Identity } & Failure> = Object(
      await response.json().catch(() => null),
    );
    if (answer.error)
      throw new StartError(`${origin} refuses BATTLESHIP_TOKEN. ${answer.error.message}`);
    if (!answer.user)
      throw new StartError(
        `${origin} does not answer as a Battleship site. Its status was ${response.status}.`,
      );
    if (!isBot(answer.user))
      throw new StartError(
        `BATTLESHIP_TOKEN is the token of ${answer.user.name}, who is not a bot. You can make one at ${origin}/bots.`,
      );
    return { site, bot: answer.user };
  }

  call<T extends object>(
    method: "GET" | "POST",
    path: string,
    body?: object,
  ): Promise<T | Failure> {
    return this.#persist(async () => {
      const response = await this.#send(method, path, body, AbortSignal.timeout(SILENCE_MS));
      return (await response.json()) as T | Failure;
    });
  }

  /** Each line of a stream, with null for a blank one. It is opened again whenever it ends, and then starts over. */
  async *follow<T>(path: string): AsyncGenerator<T | null> {
    for (;;) {
      const leaving = new AbortController();
      const body = await this.#persist(async () => {
        const response = await this.#send("GET", path, undefined, leaving.signal);
        return response.ok
          ? (response.body as ReadableStream)
          : ((await response.json()) as Failure);
      });
      const input = Readable.fromWeb(orStop(body));
      const silence = setTimeout(() => leaving.abort(), SILENCE_MS);
      input.on("data", () => silence.refresh());
      try {
        for await (const line of createInterface(input)) yield line ? JSON.parse(line) : null;
      } catch {
        // A broken stream is opened again like one that ended.
      } finally {
        clearTimeout(silence);
        input.on("error", () => {}).destroy();
      }
      await pause(1000 * RETRY_SECONDS.first);
    }
  }

  async #persist<T extends object>(attempt: () => Promise<T | Failure>): Promise<T | Failure> {
    for (
      let seconds = RETRY_SECONDS.first;
      ;
      seconds = Math.min(2 * seconds, RETRY_SECONDS.longest)
    ) {
      const answer = await attempt().catch(() => null);
      const problem = answer && isFailure(answer) ? answer.error : null;
      const isAway = !answer || problem?.code === "unavailable";
      if (isAway !== this.#isAway)
        console.error(
          isAway ? `${this.origin} is not answering. Trying again…` : `${this.origin} is back.`,
        );
      this.#isAway = isAway;
      const mustWait =
        problem?.code === "too_often" && (problem.retryAfter ?? 0) <= LONGEST_WAIT_SECONDS;
      if (answer && !isAway && !mustWait) return answer;
      await pause(1000 * (problem?.retryAfter ?? seconds));
    }
  }

  #send(
    method: string,
    path: string,
    body: object | undefined,
    signal: AbortSignal,
  ): Promise<Response> {
    const headers = { Authorization: `Bearer ${this.token}` };
    // A redirect would lose the token, and turn a POST into a GET.
    return fetch(`${this.origin}/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      signal,
      redirect: "manual",
    });
  }
}

export function orStop<T extends object>(answer: T | Failure): T {
  if (isFailure(answer)) throw new StartError(answer.error.message);
  return answer;
}
