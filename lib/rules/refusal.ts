export type RefusalCode =
  | "ship_too_long"
  | "fleet_too_crowded"
  | "unreadable_fleet"
  | "wrong_ship_count"
  | "ship_off_board"
  | "ships_overlap"
  | "ships_touch"
  | "wrong_shot_count"
  | "cell_off_board"
  | "cell_already_tried"
  | "cell_repeated"
  | "seat_taken"
  | "not_your_turn"
  | "battle_not_started"
  | "battle_started"
  | "game_over"
  | "game_not_over"
  | "fleet_not_placed"
  | "no_clock"
  | "time_remains"
  | "cannot_claim"
  | "no_rematch";

/** Why something is not allowed: a code for programs and a sentence for people. */
export interface Refusal {
  readonly refused: RefusalCode;
  readonly message: string;
}

export function refuse(code: RefusalCode, message: string): Refusal {
  return { refused: code, message };
}

export function isRefusal(value: object): value is Refusal {
  return "refused" in value;
}
