export const PASSWORD_LENGTH = { min: 8, max: 200 } as const;

export interface OutsideProvider {
  readonly id: "github" | "oidc";
  readonly name: string;
}

/** What a guest would bring along by signing in as someone else. */
export interface GuestGames {
  readonly name: string;
  readonly games: number;
  /** Whether they have hunts, a puzzle rating or tournaments too. */
  readonly hasMoreToBring: boolean;
  /** By each opponent's handle in lower case. Nobody can take over both sides of a game. */
  readonly gamesAgainst: Readonly<Record<string, number>>;
}
