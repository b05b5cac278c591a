/** Refusals that no screen can provoke. They are for programs, and are never sent to a page. */
export const programError = {
  bad_credentials: {
    token: "That token is not valid.",
    metrics_token: "Send METRICS_TOKEN as a bearer token.",
  },

  bad_torpedo: {
    no_direction: 'A torpedo needs a "direction": up, right, down or left.',
    not_at_edge:
      "A torpedo that runs {direction} enters at the opposite edge of the board, and {cell} is not on it.",
  },
  cannot_challenge: { computer: "To play the computer, send {example}." },
  cell_off_board: "{cell} is off the board, which runs from A1 to {last}.",
  cell_on_land: "{cell} is land, so it cannot be fired at.",
  cell_repeated: "{cell} is listed twice.",
  game_not_over: { for_export: "Only a finished game is exported." },
  invalid_request: {
    whole_request: "The request {rule}.",
    wrong_value: "{field} {rule}.",
    missing_field: "{field} is missing, and {rule}.",
    quoted_value: "{field} {rule}, without quotes.",
    unknown_field: "{field} is not a field of this request. Its fields are: {known}.",
    percent_sign: "The address has a % that is not part of a character.",
  },
  malformed_json:
    "The body is not valid JSON ({reason}). Names and text need double quotes, and no comma may come before {brace} or ].",
  method_not_allowed: "{path} takes {allowed}, not {method}.",
  no_clock: { to_run_out: "No clock is running.", to_start: "There is no clock to start." },
  no_rematch: {
    already_offered: "You have already offered a rematch.",
    nobody_joined: "Nobody joined this game.",
  },
  no_weapon: { not_in_rules: "This game has no {weapon}.", spent: "You have no {weapon} left." },
  nothing_in_reach:
    "A {weapon} at {cell} would reach no untried cell of water. Land stops a torpedo.",
  stale_version: "The game is at version {version}, not {sent}.",
  time_remains: "The time has not run out.",
  too_many_watches: "One socket can watch {most} games at most.",
  too_often: {
    connections: "Too many connections from this address. Try again in {wait}.",
    new_matches: "Too many new games from this address. Try again in {wait}.",
    match_turns: "Too many turns from this address. Try again in {wait}.",
    new_pictures: "Too many new pictures from this address. Try again in {wait}.",
    workshop_reads: "Too many readings of workshops from this address. Try again in {wait}.",
    unanswered: "Wait for some answers before you send more.",
    group_reads: "Too many readings of groups and friends. Try again in {wait}.",
    trial_hunts: "Too many hunts for the ladder from this address. Try again in {wait}.",
    trial_moves: "Too many moves in trials from this address. Try again in {wait}.",
    ladder_reads: "Too many readings of the ladder from this address. Try again in {wait}.",
  },
  unknown_route: {
    by_path: "There is no route {path}.",
    for_socket: "Sockets are at /socket.io/.",
  },
  unreadable_fleet: {
    notation:
      "A fleet is each ship's two ends, such as A1-A5 C3-F3, or a shape's cells, such as A1+A2+B1.",
    wrong_length: "{hull} is {count} long, but the {ship} is {expected}.",
  },
  wrong_shape: {
    shaped: 'The {ship} needs "cells" that form the shape {shape}, turned or mirrored as you like.',
    straight: "The {ship} must be {length} different cells in a row.",
  },
  wrong_ship_count: "The number of ships must be {expected}, not {count}.",
  wrong_shot_count:
    "This turn takes exactly {expected, plural, one {# cell} other {# cells}}, not {count}.",
  bots_only: "Only a bot can begin a trial. Make one on the Bots page, and use its token.",
  unknown_trial: "You have no such trial. One is closed after an hour without a move.",
  wrong_round: "The next round is {next}.",
  wrong_move_count:
    "{field} must have one entry for each of the {hunts} hunts, with null for a hunt that is over.",
} as const;

/** The turn protocol shares codes with the rest of the API, and gives its own advice. */
export const turnProtocolError = {
  cell_off_board: {
    in_match:
      "{field} is {cell}, which is off the board. Rows run from A to J, and columns from 1 to 10.",
  },
  game_over: {
    match_over: "This game is over. Get another from /new_game.",
    match_too_long: "A game may last {most} turns at most. Get another from /new_game.",
  },
  unknown_game: { match: "There is no game {id}. Get one from /new_game." },
  wrong_turn_id: {
    early_response: "{field} must be left out of the first request, since you fire first.",
    no_response: "{field} is missing, and must answer the server's move {last} at {cell}.",
    other_response: "{field} is {sent}, but must answer the server's move {last} at {cell}.",
    other_turn: "{field} is {sent}, but must be {expected}.",
  },
} as const;
