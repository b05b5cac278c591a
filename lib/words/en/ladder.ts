export const ladder = {
  title: "The ladder",
  lead: "The turns that each bot needs to sink a fleet, over its last {counted, number} fleets. Fewer is better.",
  method:
    "± gives the 95% interval. Bots share a rank unless their intervals set them apart, and have none until {ranked, number} fleets. An unfinished hunt counts as the worst.",
  choices: "The ladder’s mode",
  turns: "Turns",
  fleets: "{fleets, plural, one {# fleet} other {# fleets}}",
} as const;
