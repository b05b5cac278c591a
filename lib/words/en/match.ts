export const match = {
  position: "Exchange {position, number} of {total, number}.",
  title: "{client} vs {server}",
  cells: "The letter is the row, and the number is the column.",
  watersOf: "{name}’s waters",
  won: "{name} won.",
  soFar: "{exchanges, plural, one {# exchange} other {# exchanges}} so far.",
  doubt: {
    sunk_without_hit:
      "Since {cell}, your answers fit no legal fleet: a shot that sinks a ship must also be a hit.",
    no_fleet_fits:
      "Since {cell}, your answers fit no legal fleet. Check that the letter is the row and the number is the column, and that a ship is reported sunk once, by its last hit.",
    lost_while_afloat:
      "Since {cell}, your answers fit no legal fleet: you have lost, but your {ship} is afloat.",
  },
  shot: {
    miss: "{cell} miss",
    hit: "{cell} hit",
    sunk: "{cell} sunk {ship}",
    again: "{cell} again",
  },
  theServer: "the server",
  asAnswered: "as it answered",
  waiting: "Waiting for the first move.",
  ships: "Ships",
  lost: "lost",
  exchanges: "Exchanges, newest first",
  number: "#",
  impossible: "(cannot be)",
} as const;
