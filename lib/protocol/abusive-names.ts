import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

// The library finds its words anywhere, and so in many real names: Hancock, Fukuda, Yamashita. A
// match counts here if it is a word by itself, or one that no ordinary name holds.

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Refused even inside a longer word. */
const NEVER_INNOCENT =
  /(f|ph)u+c+k|(dumb|jack|fat)ass|nigg(er|a|uh)|faggot|(?<!s)cunt|whore|bitch(?!en)|asshole|arsehole|dildo|blowjob|handjob|porn(o|hub|star)|wanker|pedophil|paedophil|(?<!w)hit[li]er|siegheil|cocksuck|cumslut|ofshit|(fag|nazi)boy|killall|(?<!the)rapist|bigdick|mydick|bigcock|mycock/;

/** What is joined to a rude word and leaves it one. */
const BEFORE =
  "(?:big|my|your|ur|huge|little|dumb|fat|jack|bull|dip|horse|suck|eat|lick|mr|the|x+)*";
const AFTER =
  "(?:s|es|z|y|ty|ed|head|face|hole|hat|bag|lord|master|sucker|eater|licker|muncher|x+)*";
const ONLY_BEFORE = new RegExp(`^${BEFORE}$`);
const ONLY_AFTER = new RegExp(`^${AFTER}$`);

/** Real people's names, and a whale's. They are abusive only in rude company. */
const ALSO_NAMES = /^(dick[sy]?|dykes?|hooker|cocks|fuku?|kuk|semen)$/;
const RUDE_COMPANY = /^(big|my|your|ur|huge|small|tiny|suck|sucks|lick|eat|u|you|head|face)$/;

/** What the library lacks, in the site's other languages too. Model-chosen, and far from complete. */
const MORE_WORDS = new Set(
  `nazi nazis kkk pedo paedo kys puta puto mierda gilipollas cabron maricon pendejo fotze hure hurensohn
   arschloch wichser scheisse ficken schlampe merde putain pute salope connard connasse encule хуи пизда блядь
   блять сука пидор пидорас мудак ебать шлюха شرموطة عاهرة منيوك كسمك`.split(/\s+/),
);
/** Chinese is written without spaces. */
const MORE_PARTS = /傻逼|操你|肏|草泥马|他妈的|婊子/;

/** Splits at separators and where case changes, and joins letters that were spaced out. */
function wordsOf(name: string): string[] {
  const plain = name
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/ß/g, "ss")
    .replace(/moby.?dick/gi, "whale");
  const joined = plain.replace(
    /(?<![\p{L}\p{N}])(?:[\p{L}\p{N}][^\p{L}\p{N}]+){2,}[\p{L}\p{N}](?![\p{L}\p{N}])/gu,
    (run) => run.replace(/[^\p{L}\p{N}]/gu, ""),
  );
  const asTyped = joined.split(/[^\p{L}\p{N}@$!*]+/u);
  const byCase = asTyped.flatMap((word) => word.split(/(?<=\p{Ll})(?=\p{Lu})/u));
  return [...asTyped, ...byCase].map((word) => word.toLowerCase().replace(/^\d{2,}|[\d!]+$/g, ""));
}

function isRude(word: string): boolean {
  if (MORE_WORDS.has(word)) return true;
  return matcher
    .getAllMatches(word)
    .some(
      ({ startIndex, endIndex }) =>
        ONLY_BEFORE.test(word.slice(0, startIndex)) && ONLY_AFTER.test(word.slice(endIndex + 1)),
    );
}

const DIGITS_AS_LETTERS: Readonly<Record<string, string>> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  "@": "a",
  $: "s",
  "!": "i",
};

export function isAbusive(name: string): boolean {
  const words = wordsOf(name);
  const spelt = words.map((word) =>
    word.replace(/[^\p{L}]/gu, (sign) => DIGITS_AS_LETTERS[sign] ?? ""),
  );
  // Only a short piece is joined to the next, since two ordinary words can spell anything between them.
  const split = spelt.map((word, index) =>
    word.length <= 2 ? word + (spelt[index + 1] ?? "") : word,
  );
  if (MORE_PARTS.test(name) || split.some((word) => NEVER_INNOCENT.test(word))) return true;
  const inRudeCompany = words.some((word) => RUDE_COMPANY.test(word));
  return words.some((word) => (ALSO_NAMES.test(word) && !inRudeCompany ? false : isRude(word)));
}
