import { hc } from "hono/client";
import { nanoid } from "nanoid";
import { type Failure, isFailure, type Problem, WANT_PARAMS } from "@/lib/protocol/errors";
import type { ApiRoutes } from "@/lib/server/main/features";
import { isOutage, watchOutage } from "./outage";

/** Every route, with the types of its request and answer. Pass a request to `answerTo`. */
export const api = hc<ApiRoutes>("/api/v1", { headers: WANT_PARAMS });

export const UNREACHABLE: Failure = {
  error: { code: "unavailable", params: { why: "unreachable" } },
};

interface Reply {
  json(): Promise<object>;
}

type Answer<Sent extends Reply> = Awaited<ReturnType<Sent["json"]>>;

/** Never throws: a lost connection is a Failure like any other. */
export function answerTo<Sent extends Reply>(
  request: Promise<Sent>,
): Promise<Answer<Sent> | Failure>;
export async function answerTo(request: Promise<Reply>): Promise<object> {
  const answer = await request.then((reply) => reply.json()).catch(() => UNREACHABLE);
  if (isFailure(answer) && isOutage(answer.error)) void watchOutage();
  return answer;
}

const RETRY_WINDOW_MS = 5 * 60_000;

/** Requests that may or may not have been carried out, with the id that each was sent under. */
const unanswered = new Map<string, string>();

/** Sends with a `commandId`, which is kept for a second try at the same `intent` if no answer comes. */
export async function sendOnce<Sent extends Reply>(
  intent: object,
  send: (commandId: string) => Promise<Sent>,
): Promise<Answer<Sent> | Failure> {
  const key = JSON.stringify(intent);
  const commandId = unanswered.get(key) ?? nanoid();
  const answer = await answerTo(send(commandId));
  if (isFailure(answer) && answer.error.code === "unavailable") {
    unanswered.set(key, commandId);
    setTimeout(() => unanswered.delete(key), RETRY_WINDOW_MS);
  } else unanswered.delete(key);
  return answer;
}

/** For a form: gives the request's problem, or null once `then` has run. */
export function submitTo<Sent extends Reply>(
  request: Promise<Sent>,
  then: (answer: Exclude<Answer<Sent>, Failure>) => unknown,
): Promise<Problem | null>;
export async function submitTo(
  request: Promise<Reply>,
  then: (answer: object) => unknown,
): Promise<Problem | null> {
  const answer = await answerTo(request);
  if (isFailure(answer)) return answer.error;
  await then(answer);
  return null;
}
