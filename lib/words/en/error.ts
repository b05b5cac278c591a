/** What a player can be refused, by code and then by `params.why`. */
export const error = {
  accounts_only: "Only a person’s account can do that.",
  bad_credentials: {
    password: "That name and password do not match.",
    link: "This link has expired, or its guest has signed up since.",
    recovery_code: "That name and code do not match.",
  },
  battle_not_started: "Both fleets must be placed first.",
  battle_started: {
    ships_are_fixed: "The battle has begun, so the ships cannot move.",
    too_late_to_abort: "The battle has begun, so it is too late to abort.",
  },
  cannot_be_rated: {
    custom_rules: "A game with custom rules cannot be rated.",
    against_computer: "A game against the computer cannot be rated.",
    needs_account: "Only accounts can play a rated game, so sign in first.",
    person_and_bot: "People and bots are rated apart, so they cannot play a rated game.",
  },
  cannot_challenge: { yourself: "You cannot challenge yourself." },
  cannot_claim: {
    not_awaited: "The game is not waiting for your opponent.",
    too_soon: "Your opponent has not been gone long enough.",
  },
  cell_already_tried: "You have already fired at {cell}.",
  chat_closed: "Chat opens when both players are seated.",
  disk_full: "The server's disk is full. Nothing is lost: try again when its host has made room.",
  fleet_not_placed: "You have placed no fleet.",
  fleet_too_crowded: {
    more_than_the_board:
      "The fleet covers {cells, number} cells, more than there are on a board of {rows, number} by {columns, number}.",
    even_touching:
      "The fleet is too crowded on a board of {rows, number} by {columns, number}. Remove or shorten a ship, or enlarge the board.",
    with_spacing:
      "The fleet is too crowded on a board of {rows, number} by {columns, number}. Remove or shorten a ship, enlarge the board, or let ships touch.",
  },
  foreign_origin: "Another site cannot act with your sign-in.",
  game_not_over: {
    for_rematch: "Finish this game first.",
    for_review: "A game is reviewed only once it is over.",
  },
  game_over: "This game is over.",
  guests_only: {
    not_a_guest: "Only a guest can do that.",
    signed_up: "This guest has already signed up.",
  },
  invalid_request: {
    blank: "{field} must not be empty.",
    invisible: "{field} must have a character that can be seen.",
    unprintable: "{field} must hold only printable characters.",
    length_out_of_range: "{field} must have {min, number} to {max, number} characters.",
    password_too_short: "{field} must have at least {min, number} characters.",
    password_too_long: "{field} must have at most {max, number} characters.",
    message_too_long: "{field} must have at most {max, number} characters, not {length}.",
    not_a_handle:
      "{field} must be letters A to Z, digits, - and _, starting with a letter or digit.",
    reserved_name: "{field} is reserved, so choose another.",
  },
  invite_closed: "This invite is no longer open.",
  limit_reached: {
    bots: "An account can have {most, number} bots at most.",
    tokens: "A bot can have {most, number} tokens, so revoke one first.",
    challenges_sent: "{name} has not yet answered your earlier challenges.",
    challenges_received: "{name} has {most, number} challenges to answer already.",
    unfinished_games: "A player can have {most, number} unfinished games at most.",
    placings: "A fleet can be placed {most, number} times in one game, so this one stays.",
    rematch_offers: "A rematch can be offered {most, number} times at most.",
  },
  name_taken: "That name is taken.",
  no_clock: { to_claim_by: "Only a game whose clock is running can be claimed." },
  no_rematch: {
    already_begun: "The rematch has already begun.",
    not_offered: "No rematch is on offer.",
    opponent_deleted: "Your opponent has deleted their account.",
  },
  not_your_game: "You are not playing in this game.",
  not_your_invite: {
    for_another: "This challenge is for {name}.",
    not_challenged: "This is not a challenge to you.",
  },
  not_your_room: {
    spectators: "The spectators’ room opens to you when the game is over.",
    players: "The players’ room is theirs alone.",
  },
  not_your_turn: "It is not your turn.",
  own_invite: "This is your own invite. Send it to a friend.",
  seat_taken: {
    by_another: "Someone else has already taken this seat.",
    by_you: "You have already accepted this challenge.",
  },
  ship_off_board: "The {ship} would stick out of the board.",
  ship_too_long:
    "The {ship} is {length, number} cells long, too long for a board of {rows, number} by {columns, number}.",
  ships_overlap: "The {ship} would overlap the {other}.",
  ships_touch: {
    apart: "The {ship} would touch the {other}. Ships may not touch at all.",
    corners: "The {ship} would touch the {other}. Only corners may meet.",
  },
  sign_in_required: "Sign in, or send a token from POST /api/v1/guests.",
  too_large: "A body may have at most {most} bytes.",
  too_often: {
    new_players: "Too many new players and recoveries from this address. Try again in {wait}.",
    wrong_passwords: "Too many wrong passwords. Try again in {wait}.",
    new_games: "Too many new games. Try again in {wait}.",
    moves: "Too many moves. Try again in {wait}.",
    new_reviews: "Too many new reviews from this address. Try again in {wait}.",
    account_changes: "Too many changes and downloads. Try again in {wait}.",
    searches: "Too many searches from this address. Try again in {wait}.",
    chat_messages: "Too many messages. Try again in {wait}.",
    review_queue: "Too many reviews are waiting. Try again in a minute.",
  },
  unavailable: {
    failed: "The server could not do that just now. Try again.",
    stopping: "The site is stopping.",
    starting_or_stopping: "The site is starting or stopping.",
    unreachable: "The server cannot be reached. Try again in a moment.",
    still_signed_in: "You are still signed in: the server cannot be reached.",
  },
  unknown_game: "There is no such game.",
  unknown_invite: "There is no such invite.",
  unknown_token: "None of your bots has that token.",
  unknown_user: {
    by_name: "Nobody is named {name}.",
    deleted: "That player has deleted their account.",
    not_your_bot: "You have no bot of that name.",
  },
  wrong_password: "That is not your password.",
} as const;
