"use client";

import { X } from "lucide-react";
import { type MouseEvent, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useTranslator } from "#use-translator";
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
  const t = useTranslator();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const pressedOutside = useRef(false);

  // Before the effects of its contents, which may need to measure themselves.
  useLayoutEffect(() => {
    const [shown, opener] = [dialog.current, document.activeElement];
    // The opener can go meanwhile, as a blocked player's message does.
    const around = opener?.parentElement?.closest("[tabindex]");
    shown?.showModal();
    return () => {
      // Until the dialog has gone, the rest of the page cannot take the focus.
      queueMicrotask(() => {
        const target = opener?.isConnected ? opener : around;
        if (target instanceof HTMLElement) target.focus({ preventScroll: true });
      });
    };
  }, []);

  // Safari does not know `closedby`.
  function closeIfOutside({ target, currentTarget }: MouseEvent): void {
    const isOutside = pressedOutside.current && target === currentTarget;
    if (isOutside && !currentTarget.querySelector("[data-unsaved], [data-shown-once]")) onClose();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes it on Escape.
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onPointerDown={({ target, currentTarget }) => {
        pressedOutside.current = target === currentTarget;
      }}
      onClick={closeIfOutside}
      // What is shown only once is closed by its button, or by a second Escape.
      onCancel={(event) =>
        event.currentTarget.querySelector("[data-shown-once]") && event.preventDefault()
      }
      // React passes the event up from a dialog inside this one.
      onClose={({ target, currentTarget }) => target === currentTarget && onClose()}
      className={`card m-auto w-[calc(100%-1.5rem)] text-start text-base font-normal text-ink shadow-2xl backdrop:bg-[#0b1622]/60 ${wide ? "max-w-3xl" : "max-w-md"} ${atTop ? "mt-3" : ""}`}
    >
      <div className="flex flex-col gap-4 p-5">
        <div className="flex items-center justify-between gap-3">
          <h2 id={titleId} className="text-xl font-bold tracking-tight wrap-anywhere">
            {title}
          </h2>
          <Button
            tone="quiet"
            size="icon"
            className="-m-2"
            aria-label={t("common.close")}
            onClick={onClose}
          >
            <X size={20} />
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
