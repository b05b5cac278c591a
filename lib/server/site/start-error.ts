/** A problem the host can fix. It is printed as one plain sentence, with no stack. */
export class StartError extends Error {}

export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
