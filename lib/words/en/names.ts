export const names = {
  anonymous: "Anonymous",
  guest: "Guest {number}",
  level: {
    random: "Random",
    cadet: "Cadet",
    captain: "Captain",
    admiral: "Admiral",
  },
  mode: {
    classic: "Classic",
    salvo: "Salvo",
    streak: "Streak",
    "sea-battle": "Sea Battle",
    custom: "Custom",
    skirmish: "Skirmish",
    arsenal: "Arsenal",
  },
  weapon: { bomb: "Bomb", torpedo: "Torpedo", radar: "Radar" },
  ship: {
    carrier: "Carrier",
    battleship: "Battleship",
    cruiser: "Cruiser",
    submarine: "Submarine",
    destroyer: "Destroyer",
    patrol_boat: "Patrol boat",
  },
  tag: {
    guest: "guest",
    computer: "computer",
    bot: "bot",
    guest_bot: "guest bot",
  },
} as const;
