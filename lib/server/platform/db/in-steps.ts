/** Repeats a statement that changes at most `limit` rows until none is left, so that shots go in between. */
export async function inSteps(
  step: (limit: number) => Promise<{ count: number }>,
  limit = 500,
): Promise<number> {
  for (let total = 0; ; ) {
    const { count } = await step(limit);
    total += count;
    if (count < limit) return total;
  }
}

export function inGroupsOf<Item>(size: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
