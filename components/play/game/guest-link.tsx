import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ContinueElsewhere } from "@/components/people/auth/continue-elsewhere";
import { withReturn } from "@/components/people/auth/return-path";
import { ButtonLink } from "@/components/ui/button-link";
import type { ShareAddress } from "@/lib/protocol/site";
import type { View } from "@/lib/protocol/view";

/** What a guest may want next: to carry the game to another browser, or to keep it for good. */
export function GuestLink({ view, address }: { view: View; address: ShareAddress }): ReactNode {
  const t = useTranslator();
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
