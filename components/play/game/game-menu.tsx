import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { DialogButton } from "@/components/ui/dialog-button";

/** Holds a game's rare actions. */
export function GameMenu({
  className = "h-7!",
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactNode {
  const t = useTranslator();
  const label = (
    <>
      <Ellipsis size={18} />
      <span className="sr-only">{t("game.more")}</span>
    </>
  );
  return (
    children && (
      <DialogButton size="icon" className={className} label={label} title={t("game.thisGame")}>
        <div className="game-menu">{children}</div>
      </DialogButton>
    )
  );
}
