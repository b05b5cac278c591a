export const result = {
  pending: "The coach is looking at your shots…",
  failed: "The coach cannot look at your shots just now.",
  faultless: "Nothing to mend: every shot was well chosen.",
  lesson: "One thing to try",
  showMe: "Show me",
  quality: "Shot quality",
  luck: "Luck",
  coming: "…",
  unknown: "–",
  shots: "{shots, plural, one {Shot} other {Shots}}",

  firstWin: "Your first win against {name}",
  provisionalRating: "Rating {rating}?",
  rating: "Rating {rating}",
  turns: "{turns, plural, one {Turn} other {Turns}}",
  wellFought: "Well fought!",
} as const;
