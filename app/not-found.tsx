import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";

export default function NotFound(): ReactNode {
  return (
    <Panel title="Nothing but open sea" lead="There is no page, game or player at this address.">
      <ButtonLink href="/" tone="primary">
        Go to the lobby
      </ButtonLink>
    </Panel>
  );
}
