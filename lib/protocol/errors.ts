import type { Refusal, RefusalCode } from "@/lib/rules";

const RULE_STATUSES: Record<RefusalCode, number> = {
  bad_rules: 422,
  ship_too_long: 422,
  wrong_shape: 422,
  ship_on_land: 422,
  cell_on_land: 422,
  fleet_too_crowded: 422,
  unreadable_fleet: 400,
  wrong_ship_count: 422,
  ship_off_board: 422,
  ships_overlap: 422,
  ships_touch: 422,
  wrong_shot_count: 422,
  cell_off_board: 422,
  cell_already_tried: 422,
  cell_repeated: 422,
  no_weapon: 422,
  bad_torpedo: 422,
  nothing_in_reach: 422,
  bad_target: 422,
  bad_seat: 422,
  cannot_start: 409,
  seats_fixed: 409,
  seats_not_full: 409,
  you_have_left: 409,
  seat_taken: 409,
  not_your_turn: 409,
  battle_not_started: 409,
  battle_started: 409,
  game_over: 409,
  game_not_over: 409,
  fleet_not_placed: 409,
  no_clock: 409,
  time_remains: 409,
  cannot_claim: 409,
  no_rematch: 409,
};

/** Every error code, with the HTTP status it is sent under. */
export const ERROR_STATUSES = {
  ...RULE_STATUSES,
  malformed_json: 400,
  invalid_request: 400,
  sign_in_required: 401,
  bad_credentials: 401,
  not_your_game: 403,
  not_your_hunt: 403,
  fleet_still_hidden: 403,
  not_your_invite: 403,
  not_your_room: 403,
  foreign_origin: 403,
  organiser_only: 403,
  host_only: 403,
  not_admitted: 403,
  guests_only: 403,
  accounts_only: 403,
  bots_only: 403,
  admins_only: 403,
  leaders_only: 403,
  members_only: 403,
  sheltered: 403,
  not_sheltered: 403,
  bad_invitation: 403,
  cards_not_allowed: 403,
  banned: 403,
  bot_banned: 403,
  muted: 403,
  chat_limited: 403,
  wrong_password: 403,
  unknown_route: 404,
  unknown_game: 404,
  unknown_hunt: 404,
  unknown_trial: 404,
  unknown_puzzle: 404,
  unknown_invite: 404,
  unknown_tournament: 404,
  unknown_workshop: 404,
  unknown_user: 404,
  unknown_token: 404,
  unknown_message: 404,
  unknown_report: 404,
  unknown_group: 404,
  unknown_layout: 404,
  unknown_rules: 404,
  unknown_code: 404,
  method_not_allowed: 405,
  stale_version: 409,
  own_invite: 409,
  invite_closed: 409,
  tournament_closed: 409,
  too_few_entrants: 409,
  cannot_settle: 409,
  chat_closed: 409,
  wrong_turn_id: 409,
  wrong_round: 409,
  limit_reached: 409,
  name_taken: 409,
  last_leader: 409,
  tournament_not_over: 409,
  too_large: 413,
  date_not_begun: 422,
  wrong_move_count: 422,
  cannot_challenge: 422,
  cannot_play: 422,
  cannot_be_rated: 422,
  cannot_target: 422,
  too_often: 429,
  too_many_watches: 429,
  unavailable: 503,
  disk_full: 507,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUSES;

/** Why something was refused, as facts. Whoever shows it puts it into words. */
export interface Problem {
  readonly code: ErrorCode;
  /** What the sentence for this code needs. `why` tells one code's causes apart. */
  readonly params?: Readonly<Record<string, string | number>>;
  /** The part of the request at fault, when there is one. */
  readonly field?: string;
  /** Seconds until it is worth asking again. */
  readonly retryAfter?: number;
  /** After an unexpected error, what to look for in the site's log. */
  readonly requestId?: string;
  /** In English. The server always sends it. */
  readonly message?: string;
}

export interface Failure {
  readonly error: Problem;
}

export function isFailure(answer: object): answer is Failure {
  return "error" in answer;
}

export function problemOf({ refused, params }: Refusal): Problem {
  return { code: refused, params };
}

/** A caller who words errors itself sends this header, or this in its socket's query. */
export const WANT_PARAMS = { prefer: "params" } as const;
