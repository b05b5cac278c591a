// Compares two OpenAPI documents as a program written against the earlier one would feel them.

type Schema = Readonly<Record<string, unknown>>;

interface Operation {
  readonly security?: readonly object[];
  readonly parameters?: readonly { name: string; in: string; required?: boolean; schema: Schema }[];
  readonly requestBody?: { readonly content: Content };
  readonly responses: Readonly<Record<string, { readonly content: Content }>>;
}

type Content = Readonly<Record<string, { readonly schema: Schema }>>;

export interface ApiDocument {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation>>>>;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

/** A request must still be accepted, and an answer must still hold all that it did. */
type Direction = "request" | "answer";

const LOWER_BOUNDS = ["minimum", "minLength", "minItems"];
const UPPER_BOUNDS = ["maximum", "maxLength", "maxItems"];

/** What has gone or narrowed, one line each. */
export function narrowings(before: ApiDocument, after: ApiDocument): string[] {
  const comparer = new Comparer(before, after);
  return Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const now = after.paths[path]?.[method];
      const lines = now ? comparer.operations(old, now) : [" is gone"];
      return lines.map((line) => `${method} ${path}${line}`);
    }),
  );
}

class Comparer {
  constructor(
    private readonly before: ApiDocument,
    private readonly after: ApiDocument,
  ) {}

  operations(old: Operation, now: Operation): string[] {
    const isOpen = ({ security }: Operation): boolean => JSON.stringify(security).includes("{}");
    return [
      ...(isOpen(old) && !isOpen(now) ? [" needs a sign-in"] : []),
      ...under(" query", this.#schemas(queryOf(old), queryOf(now), "request")),
      ...under(
        " body",
        this.#contents(old.requestBody?.content, now.requestBody?.content, "request"),
      ),
      ...Object.entries(old.responses).flatMap(([status, { content }]) =>
        under(` ${status}`, this.#contents(content, now.responses[status]?.content, "answer")),
      ),
    ];
  }

  #contents(old: Content | undefined, now: Content | undefined, direction: Direction): string[] {
    return Object.entries(old ?? {}).flatMap(([type, { schema }]) =>
      this.#schemas(schema, now?.[type]?.schema, direction),
    );
  }

  /** Each old alternative is held to the new one that suits it best. */
  #schemas(old: Schema, now: Schema | undefined, direction: Direction): string[] {
    if (!now) return [" is gone"];
    const candidates = alternativesOf(now, this.after);
    const olds = alternativesOf(old, this.before);
    const isNull = ({ type }: Schema): boolean => type === "null";
    const becameNull = direction === "answer" && candidates.some(isNull) && !olds.some(isNull);
    const losses = olds.flatMap((each) => {
      const ofItsType = candidates.filter(({ type }) => type === undefined || type === each.type);
      const results = ofItsType.map((candidate) => this.#alternative(each, candidate, direction));
      return (
        results.sort((a, b) => a.length - b.length)[0] ?? [
          ` is no longer ${JSON.stringify(each.const ?? each.type)}`,
        ]
      );
    });
    return becameNull ? [...losses, " may be null"] : losses;
  }

  #alternative(old: Schema, now: Schema, direction: Direction): string[] {
    const bound = (schema: Schema, name: string, none: number): number =>
      Number(schema[name] ?? none);
    const tightened = [
      ...LOWER_BOUNDS.filter((name) => bound(now, name, -Infinity) > bound(old, name, -Infinity)),
      ...UPPER_BOUNDS.filter((name) => bound(now, name, Infinity) < bound(old, name, Infinity)),
      ...["const", "pattern"].filter((name) => name in now && now[name] !== old[name]),
      ...(direction === "request" &&
      "default" in old &&
      JSON.stringify(old.default) !== JSON.stringify(now.default)
        ? ["default"]
        : []),
    ];
    const [needed, promised] = direction === "request" ? [now, old] : [old, now];
    const unmet = listIn(needed.required).filter(
      (name) => !listIn(promised.required).includes(name),
    );
    const newParts = partsOf(now);
    return [
      ...tightened.map((name) => ` has another ${name}`),
      ...unmet.map(
        (name) => `.${name} is ${direction === "request" ? "now required" : "now optional"}`,
      ),
      ...Object.entries(partsOf(old)).flatMap(([name, part]) =>
        under(`.${name}`, this.#schemas(part, newParts[name], direction)),
      ),
    ];
  }
}

function under(place: string, lines: readonly string[]): string[] {
  return lines.map((line) => place + line);
}

function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function queryOf({ parameters = [] }: Operation): Schema {
  const inQuery = parameters.filter((parameter) => parameter.in === "query");
  return {
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** An object's fields, a tuple's places, or a list's items as `*`. */
function partsOf({ properties, prefixItems, items }: Schema): Record<string, Schema> {
  return { ...Object(properties), ...Object(prefixItems), ...(items ? { "*": items } : {}) };
}

/** Spells out references, unions, and lists of types or values, as schemas of one type each. */
function alternativesOf(schema: Schema, document: ApiDocument): Schema[] {
  const { $ref, anyOf, oneOf, enum: values, ...rest } = schema;
  const variants = [
    ...(typeof $ref === "string" ? [document.components.schemas[$ref.replace(/.*\//, "")]] : []),
    ...listIn(anyOf ?? oneOf),
    ...listIn(values).map((value) => ({
      const: value,
      type: value === null ? "null" : typeof value,
    })),
    ...(values ? [] : listIn(rest.type).map((type) => ({ type }))),
  ];
  if (variants.length === 0) return [schema];
  return variants.flatMap((variant) => alternativesOf({ ...rest, ...Object(variant) }, document));
}

/** The parts of an example that a later one lacks, or holds as another type. */
export function missingFrom(later: unknown, example: unknown, place = ""): string[] {
  if (example === null) return later === undefined ? [`${place} is gone`] : [];
  if (later === null || typeof later !== typeof example)
    return [`${place} is no longer ${typeof example}`];
  if (typeof example !== "object") return [];
  return Object.entries(example).flatMap(([name, part]) =>
    missingFrom(Object(later)[name], part, `${place}.${name}`),
  );
}
