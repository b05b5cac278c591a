import type { Rate } from "@/lib/server/platform/limits";

export const NEW_PLAYERS: Rate = { of: "new_players", most: 600, seconds: 600 };
