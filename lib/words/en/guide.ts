export const guide = {
  custom:
    "With <b>Custom</b> you choose the board, the fleet and every rule, to play a friend or the computer the way you grew up with.",
  clocksText:
    "Quick play gives you a minute a turn, and running out loses. If the player to move has been gone for {claimSeconds, plural, one {# second} other {# seconds}}, the other may claim the game. Without a clock, play over days if you like: a game closes only after 30 days without a move.",
  title: "How to play",
  lead: "Hide your ships, then take turns firing at your opponent’s waters. A ship sinks when every cell of it is hit, and the first to sink a whole fleet wins.",
  modes: "The modes",
  board: "Reading the board",
  wrecks:
    "A sinking names the ship but not where it lay. Its wreck is drawn once your shots leave only one place for it.",
  controls: "Controls",
  clocks: "Clocks",
  control: {
    mouse: "<b>Mouse:</b> drag a ship to move it and click to turn it. Click a cell to fire.",
    touch:
      "<b>Touch:</b> a tap aims, and a second tap or the button fires. On a large board, arrows correct your aim.",
    keyboard:
      "<b>Keyboard:</b> use the arrows, or type a cell such as B7. That moves a ship or your aim. R turns a ship, and Enter fires.",
    volleys:
      "<b>Volleys:</b> mark each target, pick one again to unmark it, and fire them together.",
    pencil:
      "<b>Pencil:</b> note “ship” or “water” on a cell with a right click, with the pencil button, or with S and W. Only you see your notes.",
    shapes:
      "<b>Shaped ships:</b> mirror one with a right click, with the button under the board, or with X.",
  },
  weapons: "Weapons",
  weaponsLead:
    "In Arsenal, or if your own rules have them. Choose one, aim it, and confirm. It takes the whole turn.",
  legend: {
    sighted: "The radar found a ship here.",
    clear: "The radar found only water here.",
    miss: "A miss",
    hit: "A hit",
    sunk: "Part of a sunken ship",
    latest: "The last shot",
    empty: "Too close to a wreck to hold a ship",
    unknown: "A shot of a blind salvo, which may or may not have hit",
  },
} as const;
