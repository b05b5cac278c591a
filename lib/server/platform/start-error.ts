/** A problem the host can fix. It is printed as one plain sentence, with no stack. */
export class StartError extends Error {}

export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** The last line of an error's message, which is the one that says what happened. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return `${error}`;
  return error.message.trim().split("\n").at(-1) || (systemCodeOf(error) ?? "");
}
