export const ADMIN_ACTIONS = [
  "ban",
  "unban",
  "mute",
  "unmute",
  "rename",
  "remove_message",
  "unlist_game",
  "unlist_tournament",
  "rename_tournament",
  "cancel_tournament",
  "close_report",
  "announce_restart",
  "cancel_restart",
  "invite",
  "revoke_invitation",
  "allow_cards",
  "forbid_cards",
] as const;

export interface AdminAction {
  readonly action: (typeof ADMIN_ACTIONS)[number];
  /** The name or id of what it was done to, as it was then. Empty once its player is deleted. */
  readonly target: string;
  /** A reason, a new name or a removed message. */
  readonly detail: string;
}
