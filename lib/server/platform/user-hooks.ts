import type { Queries } from "./db/database";
import type { User } from "./users";

export type Departure = "deleted" | "banned";

/** How a feature's data follows its user into an export, a merge and a deletion. */
export interface UserHook {
  /** Fields for the player's export. */
  export?(userId: string): Promise<object>;
  /** Fields for each of the games in that export. */
  exportGames?(userId: string): Promise<{ gameId: string }[]>;
  /** Those who are deleted or banned along with this user. */
  dependantsOf?(userId: string): Promise<User[]>;
  /** Ends what a user has under way, as they are deleted or banned. It may run twice. */
  close?(user: User, why: Departure): Promise<unknown>;
  /** Once a user is deleted, and in no transaction. It may run twice. What can be many rows goes `inSteps`. */
  erase?(queries: Queries, userId: string): Promise<unknown>;
  /** Whether a guest has something apart from games that a merge would bring along. */
  hasMoreToBring?(userId: string): Promise<boolean>;
  /** Part of the transaction that gives a guest's games to another user, before any seat moves. */
  merge?(queries: Queries, guestId: string, heirId: string): Promise<unknown>;
  /** After that transaction. */
  merged?(guestId: string, heirId: string): unknown;
}
