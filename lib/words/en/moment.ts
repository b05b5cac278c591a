export const moment = {
  lead: "Went ahead for good, by {hits, number} to {otherHits, number} in hits.",
  wasted: "{cell} could not have hit: no ship could be there.",
  lucky: "A lucky find: the chance at {cell} was {chance}.",
  unlucky: "Unlucky: {cell} missed, though its chance was {chance}.",
  mistake: "With a ship wounded, {betterCell} had {betterChance}, and {cell} only {chance}.",
} as const;
