"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { copyFrom } from "@/lib/client/clipboard";
import { Button } from "./button";

const CONFIRMATION_MS = 2_000;

interface Props {
  readonly label: string;
  readonly value: string;
  /** For a command, which should be read in full before it is run. */
  readonly multiline?: boolean;
}

export function CopyField({ label, value, multiline }: Props): ReactNode {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Text = multiline ? "textarea" : "input";
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <div className="flex gap-1.5 lg:gap-2">
      <Text
        ref={field}
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
        className={`input w-0 flex-1 font-mono text-sm text-ellipsis ${multiline ? "field-sizing-content h-auto! resize-none py-2.5" : ""}`}
      />
      <Button
        tone="primary"
        className="w-18 px-0! lg:w-22"
        aria-live="polite"
        onClick={async () => setCopied(field.current !== null && (await copyFrom(field.current)))}
      >
        {copied ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
