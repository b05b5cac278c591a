export function count(amount: number, noun: string): string {
  // A page's first use of the browser's number formats holds up its start.
  const digits = amount < 1_000 ? amount : amount.toLocaleString("en");
  return `${digits} ${noun}${amount === 1 ? "" : "s"}`;
}

/** "A, B and C". */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function signed(amount: number, decimals = 0): string {
  const size = Math.abs(amount).toFixed(decimals);
  return `${amount < 0 && Number(size) > 0 ? "−" : "+"}${size}`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
