import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import type { View } from "@/lib/rules";

/**
 * Goes to a rematch that begins while we look on, so an old game can still be opened. A spectator
 * who has gone back to an earlier move is left there, with a button.
 */
export function useFollowRematch({ rematch, seat }: View, rewound: boolean): void {
  const router = useRouter();
  const [hadBegun] = useState(rematch.gameId !== null);
  const follow = useEffectEvent((gameId: string) => {
    if (seat !== null || !rewound) router.push(`/game/${gameId}`);
  });
  useEffect(() => {
    if (rematch.gameId && !hadBegun) follow(rematch.gameId);
  }, [rematch.gameId, hadBegun]);
}
