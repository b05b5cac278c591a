"use client";

import { type ReactNode, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import { copyFrom } from "@/lib/client/clipboard";
import { Button } from "./button";

/** Copies a few lines, and shows them, so that nobody sends what they have not seen. */
export function CopyButton({ label, text }: { label: string; text: string }): ReactNode {
  const t = useTranslator();
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const isShown = copied !== null;
  return (
    <>
      <Button
        tone="primary"
        onClick={async () => setCopied(field.current !== null && (await copyFrom(field.current)))}
      >
        {label}
      </Button>
      <p role="status" className="text-center text-sm font-medium empty:absolute">
        {isShown && (copied ? t("copy.pasteIt") : t("copy.byHand"))}
      </p>
      <textarea
        ref={field}
        readOnly
        aria-label={t("copy.text")}
        aria-hidden={!isShown}
        tabIndex={isShown ? 0 : -1}
        rows={text.split("\n").length}
        value={text}
        className={isShown ? "input h-auto! resize-none py-2 text-sm!" : "sr-only"}
      />
    </>
  );
}
