export const puzzle = {
  theShip: "the {ship}",
  why: {
    lastShip:
      "Only the {ship} is left, and it must lie across {hits}. Every way to do that covers {cell}.",
    oneHit:
      "The ship that was hit at {hits} must go on somewhere, and every way that is left for it covers {cell}.",
    severalHits:
      "If {cell} were empty, the ships afloat could not cover the hits at {hits}. They may not cross, and each lies in only one place.",
    hitsAndShips:
      "If {cell} were empty, any ship that covered {hits} would leave no room for {ships}.",
    oneShip: "Every place where {ships} still fits covers {cell}.",
    severalShips:
      "If {cell} were empty, {ships} would need the same water, and one of them would not fit.",
  },
  rating: "Your rating",
  sure: "sure",
  board: "The puzzle",
  title: "Find the sure hit",
  afloat: "Afloat: {ships}",
  right: "Right.",
  wrong: "Not sure.",
  counterexample: "This fleet fits every shot, and leaves {cell} empty. {sure} is sure.",
  question: "Which untried cell must hold a ship? Ships may touch.",
  next: "Next puzzle",
  rated: "This puzzle is rated {rating}.",
} as const;
