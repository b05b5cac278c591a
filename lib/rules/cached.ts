/** Remembers what `make` gave for each key. When it holds `most`, it forgets them all. */
export function cached<Args extends unknown[], Value>(
  most: number,
  keyOf: (...args: Args) => string,
  make: (...args: Args) => Value,
): (...args: Args) => Value {
  const values = new Map<string, Value>();
  return (...args) => {
    const key = keyOf(...args);
    const known = values.get(key);
    if (known !== undefined) return known;
    if (values.size >= most) values.clear();
    const made = make(...args);
    values.set(key, made);
    return made;
  };
}
