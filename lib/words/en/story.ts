export const story = {
  yourFriend: "Your friend",
  hostsGame: "{host}’s game",
  versus: "{host} vs {friend}",
  waitingForFriend: "The battle starts when your friend is ready.",
  waitingForReturn: "Waiting for {name} to come back.",
  waitingForFleet: "Waiting for {name} to place their fleet.",
  aborted: "Game aborted",
  won: "{name} won",
  victory: "Victory!",
  defeat: "Defeat",
  waiting: "Waiting for a second player",
  placing: "Placing ships",
  yourShots: "{shots, plural, =1 {Your shot} other {Your # shots}}",
  turnOf: "{name}’s turn",
  isAiming: "{name} is aiming…",
  isAway: "{name} is away",
  waitingForFleets: "The battle starts when both fleets are ready.",
  firesFirst:
    "{who, select, you {You fire first. Choose where in the enemy’s waters.} other {{name} fires first.}}",
  missed: "{by, select, you {You missed at {cell}.} other {{name} missed at {cell}.}}",
  hit: "{by, select, you {You hit at {cell}.} other {{name} hit at {cell}.}}",
  sankShip:
    "{by, select, you {You sank their {ship} at {cell}.} opponent {{name} sank your {ship} at {cell}.} other {{name} sank the {ship} at {cell}.}}",
  hitShip:
    "{by, select, you {You hit their {ship} at {cell}.} opponent {{name} hit your {ship} at {cell}.} other {{name} hit the {ship} at {cell}.}}",
  volleyMissed:
    "{by, select, you {You missed with all {shots, number} shots.} other {{name} missed with all {shots, number} shots.}}",
  shipAt: "{ship} at {cell}",
  volleyHit:
    "{by, select, you {You hit {hits, number} of {shots, number} ({cells}).} other {{name} hit {hits, number} of {shots, number} ({cells}).}}",
  volleySank:
    "{by, select, you {You hit {hits, number} of {shots, number} ({cells}) and sank their {ships}.} opponent {{name} hit {hits, number} of {shots, number} ({cells}) and sank your {ships}.} other {{name} hit {hits, number} of {shots, number} ({cells}) and sank the {ships}.}}",
  abortedEarly: "It ended before the battle, so nobody won.",
  calledOff: "It no longer counts. The tournament’s page shows how the pairing was decided.",
  neitherPlaced: "Neither fleet was placed in time, so nobody won.",
  sankFleet:
    "{viewer, select, won {You sank {loser}’s fleet in {shots, plural, one {# shot} other {# shots}}.} lost {{winner} sank your fleet in {shots, plural, one {# shot} other {# shots}}.} other {{winner} sank {loser}’s fleet in {shots, plural, one {# shot} other {# shots}}.}}",
  abortedBy: {
    resigned:
      "{who, select, you {You called it off, so nobody won.} other {{name} called it off, so nobody won.}}",
    timeout:
      "{who, select, you {You did not place a fleet in time, so nobody won.} other {{name} did not place a fleet in time, so nobody won.}}",
    left: "{who, select, you {You left, so nobody won.} other {{name} left, so nobody won.}}",
  },
  lostBy: {
    resigned: "{who, select, you {You resigned.} other {{name} resigned.}}",
    timeout: "{who, select, you {You ran out of time.} other {{name} ran out of time.}}",
    left: "{who, select, you {You left the game.} other {{name} left the game.}}",
  },
  counted:
    "{by, select, you {You hit {hits, number} of {shots, number}.} other {{name} hit {hits, number} of {shots, number}.}}",
  table: {
    missed:
      "{by, select, you {You missed {target} at {cell}.} opponent {{name} missed you at {cell}.} other {{name} missed {target} at {cell}.}}",
    hit: "{by, select, you {You hit {target} at {cell}.} opponent {{name} hit you at {cell}.} other {{name} hit {target} at {cell}.}}",
    firedAt:
      "{by, select, you {You fired at {target}.} opponent {{name} fired at you.} other {{name} fired at {target}.}}",
    isNext: "{who, select, you {You are next.} other {{name} is next.}}",
    place: "Place {place, number}",
    wonBy: "Victory for {names}",

    waiting: "The battle starts when every fleet is ready.",
    lastAfloat: "Still afloat: {names}.",
    deserted: "The game ended when only one side was still playing.",
  },
} as const;
