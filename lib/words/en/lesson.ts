export const lesson = {
  line: {
    title: "Follow the line of your hits",
    advice: "After two hits in a row, fire at one end of their line.",
  },
  wounded: {
    title: "Finish the ship that you have found",
    advice: "After a hit, fire right beside it until the ship sinks.",
  },
  no_room: {
    title: "Fire only where a ship fits",
    advice: "Before you fire, check that a ship still has room there.",
  },
  spacing: {
    title: "Spread your shots out",
    advice: "Leave gaps between your misses. A ship cannot hide in a small one.",
  },
  cramped: {
    title: "Aim where there is most room",
    advice: "Choose cells with lots of open water around them.",
  },
  sighted: {
    title: "Fire at what the radar found",
    advice: "A ship on the radar is a sure hit, so fire there.",
  },
  weapon: {
    title: "Give a weapon room to work",
    advice: "Aim a weapon where it covers most water that could hide a ship.",
  },
  unused: {
    title: "Use your weapons",
    advice: "A weapon does the work of several shots, and none if you keep it.",
  },
  side: {
    title: "Choose the likelier side of a hit",
    advice: "Beside a hit, look which way the ship has room to go on.",
  },
  counts: {
    title: "Reason from the counts",
    advice: "Fire where one ship could join up cells of the salvoes that hit.",
  },
  rival: {
    title: "Look at every rival",
    advice: "Every hit is a point, whoever found the ship. Fire where a hit is likeliest.",
  },
} as const;
