import type { ReactNode } from "react";
import { useWords } from "#use-words";
import type { ShareAddress } from "@/lib/protocol/site";
import type { View } from "@/lib/protocol/view";
import { ContinueElsewhere } from "../auth/continue-elsewhere";
import { withReturn } from "../auth/return-path";
import { ButtonLink } from "../ui/button-link";

/** What a guest may want next: to carry the game to another browser, or to keep it for good. */
export function GuestLink({ view, address }: { view: View; address: ShareAddress }): ReactNode {
  const t = useWords();
  const me = view.seat === null ? null : view.players[view.seat];
  if (me?.kind !== "guest") return null;
  const path = `/game/${view.id}`;
  if (view.phase !== "over") return <ContinueElsewhere address={address} path={path} guest={me} />;
  return (
    <ButtonLink tone="quiet" size="small" href={withReturn("/signup", path)}>
      {t("common.keepYourGames")}
    </ButtonLink>
  );
}
