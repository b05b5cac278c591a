export const cards = {
  title: "Cards",
  lead: "Each child gets a card that signs them in, with no password or email. They meet only this group and the computer.",
  paste: "Type or paste their names",
  found: "Names found: {count, number}. Check them below.",
  leftOut: "Left out: {lines}.",
  nameAt: "Name {number, number}",
  confirm:
    "These are in the group already, and would meet the children. Tick those you know. The rest must wait until you let them in again.",
  make: "{count, plural, one {Make # card} other {Make # cards}}",
  replaceEffect:
    "The old card stops working, and every device that it signed in is signed out. Games and progress stay.",
  printNow: "Print them now: the codes are shown only this once. A lost card can be replaced.",
  print: "Print the cards",
  back: "Back to the group",
  layout: "What a line holds",
  layouts: {
    first: "A name, then other things",
    joined: "A name in two parts",
    each: "Several names",
  },
  notPrinted:
    "You have not printed the cards, and their codes cannot be shown again. With no printer, choose Print and save them as a PDF.",
} as const;
