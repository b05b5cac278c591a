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

/** Only the impossible is 0%, and only the certain is 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "under 1%";
  if (share >= 0.995 && share < 1 - 1e-9) return "over 99%";
  return `${Math.round(100 * share)}%`;
}
