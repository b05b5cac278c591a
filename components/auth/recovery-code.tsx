import type { ReactNode } from "react";
import { loadPage } from "@/lib/client/use-enter-game";
import { Button } from "../ui/button";
import { CopyField } from "../ui/copy-field";
import { Panel } from "../ui/panel";

export const RECOVERY_ADVICE =
  "If you forget your password, this code sets a new one. It is shown only now, so keep it somewhere safe.";

export function RecoveryCodePanel({ code, next }: { code: string; next: string }): ReactNode {
  return (
    <Panel title="Save your recovery code" lead={RECOVERY_ADVICE}>
      <CopyField label="Recovery code" value={code} wraps />
      <Button onClick={() => loadPage(next)}>I have saved it</Button>
    </Panel>
  );
}
