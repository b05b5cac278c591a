export const search = {
  title: "Find a player",
  placeholder: "Part of a name",
  field: "A name",
  count:
    "{count, plural, =0 {Nobody has that name.} one {# player found.} other {# players found.}}",
  online: "online",
  offline: "offline",
} as const;
