import type { Failure, Problem } from "@/lib/protocol/errors";

export const UNREACHABLE: Failure = {
  error: { code: "unavailable", message: "The server cannot be reached. Try again in a moment." },
};

export function isFailure(answer: object): answer is Failure {
  return "error" in answer;
}

/** Never throws: a lost connection is a Failure like any other. */
export async function callApi<T extends object>(
  method: "GET" | "POST" | "DELETE",
  path: string,
  body?: object,
): Promise<T | Failure> {
  try {
    const response = await fetch(`/api/v1${path}`, { method, body: body && JSON.stringify(body) });
    return (await response.json()) as T | Failure;
  } catch {
    return UNREACHABLE;
  }
}

/** `crypto.randomUUID` is missing on plain HTTP, which is how friends on a network arrive. */
export function newCommandId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join(
    "",
  );
}

const RETRY_WINDOW_MS = 5 * 60_000;

/** Requests that may or may not have been carried out, with the id that each was sent under. */
const unanswered = new Map<string, string>();

/** Posts with a `commandId`, which is kept for a second try if no answer comes. */
export async function postOnce<T extends object>(
  path: string,
  body: object = {},
): Promise<T | Failure> {
  const request = JSON.stringify([path, body]);
  const commandId = unanswered.get(request) ?? newCommandId();
  const answer = await callApi<T>("POST", path, { ...body, commandId });
  if (isFailure(answer) && answer.error.code === "unavailable") {
    unanswered.set(request, commandId);
    setTimeout(() => unanswered.delete(request), RETRY_WINDOW_MS);
  } else unanswered.delete(request);
  return answer;
}

/** For a form: makes the request, and gives its problem, or null once `then` has run. */
export async function submitTo<T extends object>(
  method: "POST" | "DELETE",
  path: string,
  body: object,
  then: (answer: T) => unknown = () => {},
): Promise<Problem | null> {
  const answer = await callApi<T>(method, path, body);
  if (isFailure(answer)) return answer.error;
  await then(answer);
  return null;
}
