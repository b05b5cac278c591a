"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { Button } from "./button";

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  /** Clear of an on-screen keyboard. */
  readonly atTop?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. The browser's own dialog traps focus and hears Escape. */
export function Dialog({
  title,
  wide = false,
  atTop = false,
  onClose,
  children,
}: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      // A wide dialog holds unsaved work, which a stray click outside must not throw away.
      closedby={wide ? "closerequest" : "any"}
      // React passes the event up from a dialog inside this one.
      onClose={({ target, currentTarget }) => target === currentTarget && onClose()}
      className={`card m-auto w-[calc(100%-1.5rem)] text-left text-base font-normal text-ink shadow-2xl backdrop:bg-[#0b1622]/60 ${wide ? "max-w-3xl" : "max-w-md"} ${atTop ? "mt-3" : ""}`}
    >
      <div className="flex flex-col gap-4 p-5">
        <div className="flex items-center justify-between gap-3">
          <h2 id={titleId} className="text-xl font-bold tracking-tight wrap-anywhere">
            {title}
          </h2>
          <Button tone="quiet" size="icon" className="-m-2" aria-label="Close" onClick={onClose}>
            <X size={20} />
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
