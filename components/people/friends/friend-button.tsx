"use client";

import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import type { ButtonLook } from "@/components/ui/button-style";
import { ProblemText } from "@/components/ui/problem-text";
import { api, submitTo } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import type { Friendship, People } from "@/lib/server/features/friends/schemas";

interface Props extends ButtonLook {
  readonly handle: string;
  /** Without it, the server is asked. */
  readonly initial?: Friendship;
}

export function FriendButton({ handle, initial, ...look }: Props): ReactNode {
  const t = useTranslator();
  const { busy, problem, run } = useAction();
  const [friendship, setFriendship] = useState(initial);
  useEffect(() => {
    if (!initial)
      void submitTo(api.me.friends[":handle"].$get({ param: { handle } }), (answer) =>
        setFriendship(answer.friendship),
      );
  }, [handle, initial]);
  if (!friendship) return null;

  const ask = (): unknown =>
    run(() =>
      submitTo(api.me.friends.$post({ json: { user: handle } }), (people) =>
        setFriendship(friendshipAfterAsking(people, handle)),
      ),
    );
  return (
    <>
      <Button
        aria-live="polite"
        disabled={busy || friendship === "asked" || friendship === "friends"}
        onClick={ask}
        {...look}
      >
        {t(`friend.state.${friendship}`)}
      </Button>
      <ProblemText problem={problem} className="w-full" />
    </>
  );
}

export function friendshipAfterAsking({ friends }: People, handle: string): Friendship {
  return friends.some((friend) => friend.handle === handle) ? "friends" : "asked";
}
