"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  return (
    <Panel title="Something went wrong" lead="This page could not be shown. Your games are safe.">
      <Button tone="primary" onClick={retry}>
        Try again
      </Button>
      <ButtonLink href="/">Go to the lobby</ButtonLink>
    </Panel>
  );
}
