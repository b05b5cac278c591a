export const puzzle = {
  theShip: "the {ship}",
  why: {
    lastShip:
      "Only the {ship} is left, and it must lie across {hits}. Every way to do that covers {cell}.",
    oneHit:
      "The ship that was hit at {hits} must go on somewhere, and every way that is left for it covers {cell}.",
    oneShip: "Every place where {ships} still fits covers {cell}.",
    supposeHit:
      "Suppose {cell} were empty. There would be {count, plural, one {only one way} other {# ways}} to cover the hit at {hits}.",
    supposeShip:
      "Suppose {cell} were empty. There would be {count, plural, one {only one place} other {# places}} for {ships}.",
    so: "So {cell} holds a ship.",
    lastShipCounted:
      "Only the {ship} is left. It must cover every hit, and give the count of {count, plural, one {salvo} other {each of salvoes}} {numbers}. Every way to do that covers {cell}.",
    oneSalvo: "Every way for the ships to give the count of salvo {numbers} covers {cell}.",
  },
  rating: "Your rating",
  sure: "sure",
  board: "The puzzle",
  title: "Find the sure hit",
  afloat: "Afloat: {ships}",
  right: "Right.",
  wrong: "{cell} could be empty.",
  counterexample: "This fleet fits every shot without it. The sure hit was {sure}.",
  question: "Which untried cell must hold a ship? Ships may touch.",
  next: "Next puzzle",
  rated: "This puzzle is rated {rating}.",
  case: {
    ships: "The {ship} at {place} leaves too little room for {ships}.",
    hits: "With the {ship} at {place}, the other ships cannot cover {hits}.",
    both: "With the {ship} at {place}, covering {hits} leaves no room for {ships}.",
  },
  answeredBefore: "That was your first answer to this puzzle, and only the first counts.",
  showReason: "Show why {cell} is sure",
  showFleet: "Show the fleet without {cell}",
  counted: "Cells with one number were one salvo, and only its count of hits is known.",
} as const;
