type Nothing = Readonly<Record<never, never>>;
type Because<Why extends string, Facts = Nothing> = { readonly why: Why } & Facts;
type OneShip = { readonly ship: string };
type OneWeapon = { readonly weapon: string };
type TwoShips = OneShip & { readonly other: string };
type BoardSize = { readonly rows: number; readonly columns: number };
type Miscount = { readonly expected: number; readonly count: number };

/** Each way to be refused, with the facts that explain it. `why` tells one code's causes apart. */
export interface RefusalParams {
  bad_rules:
    | Because<"land_off_board", BoardSize & { readonly cell: string }>
    | Because<"afloat_tells">
    | Because<"shape_in_pieces", OneShip>
    | Because<"shape_too_large", OneShip & { readonly length: number; readonly most: number }>;
  ship_too_long: OneShip & BoardSize & { readonly length: number };
  fleet_too_crowded:
    | Because<"more_than_the_board", BoardSize & { readonly cells: number }>
    | Because<"more_than_the_sea", { readonly cells: number; readonly water: number }>
    | Because<"no_place", OneShip>
    | Because<"even_touching" | "with_spacing" | "among_land", BoardSize>;
  unreadable_fleet:
    | Because<"notation">
    | Because<"wrong_length", OneShip & Miscount & { readonly hull: string }>;
  wrong_ship_count: Miscount;
  wrong_shape:
    | Because<"shaped", OneShip & { readonly shape: string }>
    | Because<"straight", OneShip & { readonly length: number }>;
  ship_off_board: OneShip;
  ship_on_land: OneShip & { readonly cell: string };
  ships_overlap: TwoShips;
  ships_touch: Because<"apart" | "corners", TwoShips>;
  wrong_shot_count: Miscount;
  cell_off_board: { readonly cell: string; readonly last: string };
  cell_on_land: { readonly cell: string };
  cell_already_tried: { readonly cell: string };
  cell_repeated: { readonly cell: string };
  no_weapon: Because<"not_in_rules" | "spent", OneWeapon>;
  bad_torpedo:
    | Because<"no_direction">
    | Because<"not_at_edge", { readonly cell: string; readonly direction: string }>;
  nothing_in_reach: OneWeapon & { readonly cell: string };
  bad_target:
    | Because<"no_target" | "not_a_rival", { readonly choices: string }>
    | Because<"fleet_sunk">;
  bad_seat: Because<"no_such_seat", { readonly seat: number }> | Because<"hosts_seat">;
  cannot_start: Because<"alone" | "uneven_teams">;
  seats_fixed: Nothing;
  seats_not_full: Nothing;
  you_have_left: Nothing;
  seat_taken: Because<"by_another">;
  not_your_turn: Nothing;
  battle_not_started: Nothing;
  battle_started: Because<"ships_are_fixed">;
  game_over: Nothing;
  game_not_over: Because<"for_rematch">;
  fleet_not_placed: Nothing;
  no_clock: Because<"to_run_out" | "to_claim_by" | "to_start">;
  time_remains: Nothing;
  cannot_claim: Because<"not_awaited" | "too_soon">;
  no_rematch: Because<"already_offered" | "not_offered" | "nobody_joined" | "already_begun">;
}

export type RefusalCode = keyof RefusalParams;

export interface Refusal {
  readonly refused: RefusalCode;
  readonly params: Readonly<Record<string, string | number>>;
}

export function refuse<Code extends RefusalCode>(code: Code, params: RefusalParams[Code]): Refusal {
  return { refused: code, params };
}

export function isRefusal(value: object): value is Refusal {
  return "refused" in value;
}

/** For what is known to be allowed, so that a refusal is a bug. */
export function accepted<T extends object>(value: T | Refusal): T {
  if (isRefusal(value)) throw new Error(`Unexpectedly refused: ${value.refused}`);
  return value;
}
