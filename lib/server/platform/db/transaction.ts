import type { Prisma, Queries } from "./database";

export interface Transaction {
  readonly queries: Queries;
  /** Nobody may hear of a change that could still be rolled back. */
  afterCommit(tell: () => void): void;
}

export async function transact<T>(
  prisma: Prisma,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  const waiting: (() => void)[] = [];
  const result = await prisma.$transaction((queries) =>
    work({ queries, afterCommit: (tell) => void waiting.push(tell) }),
  );
  for (const tell of waiting) tell();
  return result;
}
