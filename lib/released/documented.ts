/** Fields that the docs name without saying what is inside. A name in there is shown by chance. */
const UNOPENED = [
  /^\/me\/export (?!format(Version)?$)/,
  /^\/admin\/actions items\./,
  /\b(evidence|proof|counterexample|params)\./,
  /\bmoments\.(?!text$|params$)/,
];

/** What a release's user docs show. Later versions are held to that, and may change the rest. */
export class Documented {
  readonly #words: ReadonlySet<string>;
  readonly #routes: readonly RegExp[];

  /** `code` is the release's `documented.txt`. */
  constructor(private readonly code: string) {
    this.#words = new Set(code.match(/\w+/g));
    const paths = code.match(/(?<=(GET|POST|DELETE) )\/[\w/:.-]+/g) ?? [];
    this.#routes = paths.map((path) => new RegExp(`^${path.replace(/:\w+/g, "[^/]+")}$`));
  }

  /** Takes a line of `flagsOf`, such as `arena --prior <` or `arena "uniform"`. */
  showsFlag(line: string): boolean {
    const words = line.match(/[\w-]+/g) ?? [];
    return words.every((word) => new RegExp(`(?<![\\w-])${word}(?![\\w-])`).test(this.code));
  }

  showsRoute(path: string): boolean {
    return this.#routes.some((route) => route.test(path));
  }

  /** `names` lead from the top of a request or an answer to the field, and skip places in lists. */
  showsField(path: string, names: readonly string[]): boolean {
    const place = `${path} ${names.join(".")}`;
    const isUnopened = names.length > 0 && UNOPENED.some((pattern) => pattern.test(place));
    return !isUnopened && names.every((name) => this.#words.has(name));
  }

  /** Takes a line of `narrowings`. A newly required field breaks a program whatever its name. */
  isBrokenBy(line: string): boolean {
    const [, path = "", place = ""] = line.split(" ");
    const names = place.split(".").slice(1);
    if (line.endsWith("is now required")) names.pop();
    const fields = names.filter((name) => !/^(\*|\d+)$/.test(name));
    return this.showsRoute(path) && this.showsField(path, fields);
  }

  /** An answer without the fields that the docs do not show. */
  partOf(path: string, value: unknown, names: readonly string[] = []): unknown {
    if (Array.isArray(value)) return value.map((each) => this.partOf(path, each, names));
    if (value === null || typeof value !== "object") return value;
    return Object.fromEntries(
      Object.entries(value)
        .filter(([name]) => this.showsField(path, [...names, name]))
        .map(([name, part]) => [name, this.partOf(path, part, [...names, name])]),
    );
  }
}
