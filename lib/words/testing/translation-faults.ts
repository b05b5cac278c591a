import compile from "@eloqnt/icu-minify/compile";

const KINDS = { 1: "select", 2: "plural", 3: "ordinal", 4: "number" };

export function messagesIn(section, prefix = "") {
  return Object.entries(section).flatMap(([name, entry]) =>
    typeof entry === "string" ? [[prefix + name, entry]] : messagesIn(entry, `${prefix}${name}.`),
  );
}

/** Every value and tag in a parsed message, however deep. */
function partsOf(nodes) {
  if (!Array.isArray(nodes)) return [];
  return nodes.filter(Array.isArray).flatMap(([name, type, ...rest]) => {
    if (type === undefined) return { name, kind: "text" };
    const kind = typeof type === "number" && KINDS[type];
    if (!kind) return [{ name, kind: "tag" }, ...partsOf([type, ...rest])];
    const branches = kind === "number" ? {} : rest[0];
    return [
      { name, kind, cases: Object.keys(branches) },
      ...Object.values(branches).flatMap(partsOf),
    ];
  });
}

/** The forms that some count up to a thousand takes, unless the message has a case for each such count. */
function formsMissing(locale, { kind, cases }) {
  const rules = new Intl.PluralRules(locale, { type: kind === "ordinal" ? "ordinal" : "cardinal" });
  const counts = Array.from({ length: 1_001 }, (_, count) => count).filter(
    (count) => !cases.includes(`=${count}`),
  );
  return [...new Set([...counts.map((count) => rules.select(count)), "other"])].filter(
    (form) => !cases.includes(form),
  );
}

const isNumeric = ({ kind }) => ["number", "plural", "ordinal"].includes(kind);

function faultsIn(locale, original, text) {
  const [given, used] = [original, text].map((message) => partsOf(compile(message)));
  const isGiven = (part) =>
    given.some(
      (each) =>
        each.name === part.name &&
        (each.kind === "tag") === (part.kind === "tag") &&
        (!isNumeric(part) || isNumeric(each)),
    );
  // A language may have no use for a choice between wordings.
  const needed = given.filter(({ kind }) => kind !== "select" && kind !== "plural");
  const counted = /#/.test(original) ? given.filter(({ kind }) => kind === "plural") : [];
  const casesOf = (name) => given.flatMap((each) => (each.name === name ? (each.cases ?? []) : []));
  return [
    ...(text.trim() === "" ? ["is empty"] : []),
    ...used
      .filter((part) => !isGiven(part))
      .map(({ name, kind }) => `is given no ${kind} named ${name}`),
    ...[...needed, ...counted]
      .filter(({ name }) => !used.some((part) => part.name === name))
      .map(({ name }) => `leaves out ${name}`),
    ...used
      .filter(({ kind }) => kind === "plural" || kind === "ordinal")
      .flatMap((part) =>
        formsMissing(locale, part).map((form) => `has no form "${form}" for ${part.name}`),
      ),
    ...used
      .filter(({ kind }) => kind === "select")
      .flatMap(({ name, cases }) =>
        cases
          .filter((each) => !casesOf(name).includes(each))
          .map((each) => `has a case "${each}" that ${name} never takes`),
      ),
  ];
}

/** One line for each way in which a translation cannot stand in for the English. */
export function translationFaults(locale, english, translation) {
  const [originals, texts] = [english, translation].map(
    (catalogue) => new Map(messagesIn(catalogue)),
  );
  return [...new Set([...originals.keys(), ...texts.keys()])].flatMap((key) => {
    if (!texts.has(key)) return `${key} is missing`;
    if (!originals.has(key)) return `${key} is not in English`;
    try {
      return [...new Set(faultsIn(locale, originals.get(key), texts.get(key)))].map(
        (fault) => `${key} ${fault}`,
      );
    } catch (error) {
      return `${key} is malformed (${error.message})`;
    }
  });
}
