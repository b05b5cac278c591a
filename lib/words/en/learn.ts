export const learn = {
  done: "Done",
  start: "Start",
  place: "Lesson {number, number} of {count, number}",
  step: "step {number, number} of {count, number}",
  goOn: "Go on",
  next: "Next lesson",
  all: "All lessons",
  ways: "{ways, plural, one {# way} other {# ways}}",
  hint: "Try {cell}.",
  yourFleet: "Your fleet",
  hidden: "Well hidden. Do it differently every game: Admiral remembers where you hide.",
  hide: "These ships are easy to find. Drag to move one and tap to turn it, or use the arrow keys and R.",
  notYet: "Not yet",
  ready: "Ready",
  title: "Learn",
  lead: "Seven short lessons, each played on a board.",
  guide: "The modes, the marks and the controls are in <link>How to play</link>.",
  topic: {
    rules: {
      title: "Hit and sink",
      lead: "The whole game in a minute",
    },
    finish: {
      title: "Finish a wounded ship",
      lead: "What to do after a hit",
    },
    checkerboard: {
      title: "The checkerboard",
      lead: "Search the sea with half the shots",
    },
    room: {
      title: "Where does it fit?",
      lead: "Skip the gaps that are too small",
    },
    "open-water": {
      title: "Open water first",
      lead: "Fire where a ship has most room",
    },
    hiding: {
      title: "Hide your fleet",
      lead: "Make your ships hard to find",
    },
    counts: {
      title: "Reason from counts",
      lead: "Find ships in Blind salvo",
    },
  },
  exercise: {
    sink: {
      task: "Two ships are hiding here, each in a straight line. Pick cells to fire at them. A ship sinks when all its cells are hit.",
      moral:
        "You sank the fleet! In a real game you take turns, and the first to sink the other’s fleet wins.",
    },
    beside: {
      task: "You have hit the Battleship at C3. The rest of it must be right beside that cell. Sink it.",
      moral: "Fire beside a hit. Once you have two in a row, follow their line.",
    },
    otherEnd: {
      task: "Two hits in a row, and then a miss. The ship is still afloat. Where is the rest of it?",
      moral: "When one end of the line is a miss, go back to the other end.",
    },
    cornered: {
      task: "The Cruiser is 3 long. Look which way it has room to lie, and sink it.",
      moral: "Count the room on each side of a hit, and you can save a shot.",
    },
    pairs: {
      task: "The Destroyer is 2 long, so every second cell is enough to find it. Carry on the checkerboard. This one is slippery!",
      moral: "It hid until the very end, and still 12 shots searched all 25 cells.",
    },
    threes: {
      task: "The Cruiser is 3 long, so every third cell is enough. Carry on the slanting stripes.",
      moral: "12 shots searched 36 cells. Space your shots by the smallest ship afloat.",
    },
    gap: {
      task: "Only the {ship} is left, and it is {length, number} long. Find a gap that is long enough, and fire into it.",
      moral: "It needs {length, number} cells in a row. All the shorter gaps can be skipped.",
    },
    middle: {
      task: "A Cruiser, 3 long, could be anywhere. Which cell can it lie across in the most ways?",
      moral: "Each number counts the ways. The middle has three times as many as a corner.",
    },
    widest: {
      task: "The misses have closed some ways for the {ship}, {length, number} long. Fire where it has most room now.",
      moral: "Each number counts the ways. Every miss and every edge nearby takes some away.",
    },
    bridge: {
      task: "The cells marked 1 were one salvo, and two of them hit the Cruiser, 3 long. Which two? Fire at its last cell.",
      moral: "Two hits in one salvo are often one ship. Look for cells that a ship could join.",
    },
    boxedIn: {
      task: "Salvo 3 hit the Cruiser once. Two of its cells have no room for a ship. Find the third, and sink the Cruiser.",
      moral:
        "A salvo with no hits tells a lot. Its misses show which shots of another salvo cannot have hit.",
    },
    twoCounts: {
      task: "Each salvo hit the Battleship, 4 long, once. So it joins a 1 and a 2. Fire at the cell that it must cover.",
      moral:
        "Lay two counts side by side, and few places are left. Use the pencil to keep what you work out.",
    },
  },
  objection: {
    notBeside: "Not {cell}: that is not beside a hit. Try just above, below, left or right of one.",
    offLine: "Not {cell}: ships are straight, so stay on the line of your hits.",
    noRoom: "Not {cell}: a ship {length, number} long has no room to lie there.",
    offPattern:
      "Not {cell}: that breaks the pattern. Go {length, number} cells along a row or column from a miss.",
    fewWays:
      "The ship can lie across {cell} in {ways, plural, one {only # way} other {# ways}}. Another cell has more.",
    notSure: "Not {cell}: the ship could give those counts without it.",
    againstCounts: "Not {cell}: a ship there could not give those counts.",
  },
  goal: {
    apart: "None side by side: one gives the other away",
    edge: "One on the edge, where hunters look last",
    inside: "One off the edge, so you have no habit",
    bothWays: "One across and one down",
  },
} as const;
