import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import type { View } from "@/lib/protocol/view";

/** Back restores a page as it was first drawn, which would otherwise lead forward again. */
const followed = new Set<string>();

/**
 * Goes to a rematch that begins while we look on, so an old game can still be opened. A spectator
 * who has gone back to an earlier move is left there, with a button.
 */
export function useFollowRematch({ rematch, seat }: View, rewound: boolean): void {
  const router = useRouter();
  const [hadBegun] = useState(rematch.gameId !== null);
  const follow = useEffectEvent((gameId: string) => {
    const staysBehind = seat === null ? rewound : rematch.wanted?.includes(seat) === false;
    if (followed.has(gameId) || staysBehind) return;
    followed.add(gameId);
    router.push(`/game/${gameId}`);
  });
  useEffect(() => {
    if (rematch.gameId && !hadBegun) follow(rematch.gameId);
  }, [rematch.gameId, hadBegun]);
}
