/** Gives a number from 0 up to, but not including, 1. The rules are handed all their chance. */
export type Random = () => number;

export function randomBelow(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[randomBelow(random, items.length)];
  if (item === undefined) throw new Error("There is nothing to pick from.");
  return item;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** The same seed gives the same numbers: a counter, stirred by multiplying and shifting. */
export function seededRandom(seed: number): Random {
  let counter = stir(seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return (stir(counter) >>> 0) / 2 ** 32;
  };
}

function stir(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
