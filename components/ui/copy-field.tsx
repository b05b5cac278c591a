"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { copyFrom } from "@/lib/client/clipboard";
import { Button } from "./button";

const CONFIRMATION_MS = 2_000;

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <div className="flex gap-1.5 lg:gap-2">
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
        className="input w-0 flex-1 font-mono text-sm text-ellipsis"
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
