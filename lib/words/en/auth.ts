export const auth = {
  sideLost:
    "Your side of {games, plural, one {# game} other {# games}} against {name} will be lost: nobody can play both sides.",
  bringGamesExcept:
    "Bring along {games, plural, one {# game} other {# games}} played as <bdi>{name}</bdi>, except any against the player you become",
  bringGames:
    "{games, plural, =0 {Bring along what you played as <bdi>{name}</bdi>} one {Bring along # game played as <bdi>{name}</bdi>} other {Bring along # games played as <bdi>{name}</bdi>}}",
  willSwitch: "This browser now plays as <b>{name}</b>. It will switch to the link’s guest.",
  continueWith: "Continue with {provider}",
  outsideFailed: "That sign-in did not go through. Please try again.",
  keepsGames: "You keep the games you played as {name}.",
  nameHint: "{min, number} to {max, number} letters, digits, - or _.",
  haveAccount: "Have an account? <link>Sign in</link>",
  gamesLost: "This browser will lose them, running ones too.",
  continueTitle: "Continue in this browser",
  continueLead: "This private link brings your games here.",
  continueHere: "Continue here",
  name: "Name",
  recoverTitle: "Set a new password",
  recoverLead:
    "Use the recovery code from when you signed up. If it is lost too, whoever runs this site can make you another.",
  setPassword: "Set the password",
  saveCode: "Save your recovery code",
  savedCode: "I have saved it",
  forgot: "Forgot your password?",
  signUpLead: "Keep your games, earn a rating, and play on any device. No email needed.",
  soloPlayToo: "Hunts, puzzles and tournaments come too.",
  cardLead: "Scan the square on your card with the camera, or type its code.",
  cardCode: "The code on your card",
  noCard: "I have no card",
  cardReplaces: "This signs {name} out of this browser.",
  cardReplacesGuest: "This signs out the guest {name}, who then loses their games and friends.",
  guestLoses:
    "A guest cannot sign in again. You would lose {name} for good, with friends, groups, lessons and games ({games, number}).",
  signOutAnyway: "Sign out anyway",
  invitation: "Invitation",
  invitationHint: "This site is for members. Paste the link that an admin gave you.",
} as const;
