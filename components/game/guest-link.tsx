import type { ReactNode } from "react";
import type { ShareAddress } from "@/lib/protocol/site";
import type { View } from "@/lib/rules";
import { ContinueElsewhere } from "../auth/continue-elsewhere";
import { withReturn } from "../auth/return-path";
import { ButtonLink } from "../ui/button-link";

/** What a guest may want next: to carry the game to another browser, or to keep it for good. */
export function GuestLink({ view, address }: { view: View; address: ShareAddress }): ReactNode {
  if (view.seat === null || view.players[view.seat]?.kind !== "guest") return null;
  const path = `/game/${view.id}`;
  if (view.phase !== "over") return <ContinueElsewhere address={address} path={path} />;
  return (
    <ButtonLink tone="quiet" size="small" href={withReturn("/signup", path)}>
      Sign up to keep your games
    </ButtonLink>
  );
}
