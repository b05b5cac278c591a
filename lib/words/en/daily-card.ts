export const dailyCard = {
  begin: "Hunt it",
  done: "Sunk in {shots, plural, one {# shot} other {# shots}}",
  goOn: "Go on · {shots, plural, one {# shot} other {# shots}} so far",
  title: "Today’s fleet",
  yesterday: "Yesterday’s fleet",
  streak: "{days, plural, one {# day} other {# days}} in a row",
  lead: "One try a day",
} as const;
