"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import { copyFrom } from "@/lib/client/clipboard";
import { Button } from "./button";

const CONFIRMATION_MS = 2_000;

interface Props {
  readonly label: string;
  readonly value: string;
  /** For what must be read in full: a command before it is run, or a code to write down. */
  readonly wraps?: boolean;
  /** A dialog that holds such a field is not closed by a stray click. */
  readonly shownOnce?: boolean;
}

export function CopyField({ label, value, wraps, shownOnce }: Props): ReactNode {
  const t = useTranslator();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Text = wraps ? "textarea" : "input";
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <div className="flex flex-wrap gap-1.5 lg:gap-2" data-shown-once={shownOnce}>
      <div
        className={`copy-text ${wraps ? "flex-[1_1_14rem]" : "flex-[1_1_3rem]"}`}
        dir="ltr"
        data-mirror={wraps ? value : undefined}
      >
        <Text
          ref={field}
          readOnly
          rows={wraps ? 1 : undefined}
          aria-label={label}
          value={value}
          onFocus={(event) => event.currentTarget.select()}
          className="input"
        />
      </div>
      <Button
        tone="primary"
        className={`min-w-18 px-2! lg:min-w-22 ${wraps ? "max-sm:grow" : ""}`}
        aria-live="polite"
        onClick={async () => setCopied(field.current !== null && (await copyFrom(field.current)))}
      >
        {copied ? t("copy.copied") : t("copy.copy")}
      </Button>
    </div>
  );
}
