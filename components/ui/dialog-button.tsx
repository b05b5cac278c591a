"use client";

import { type ReactNode, useState } from "react";
import { Button } from "./button";
import type { ButtonLook } from "./button-style";
import { Dialog } from "./dialog";

interface Props extends ButtonLook {
  readonly label: ReactNode;
  readonly title: string;
  /** Rendered only while the dialog is open. */
  readonly children: ReactNode | ((close: () => void) => ReactNode);
}

export function DialogButton({ label, title, children, ...look }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button {...look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          {typeof children === "function" ? children(close) : children}
        </Dialog>
      )}
    </>
  );
}
