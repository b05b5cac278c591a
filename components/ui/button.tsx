"use client";

import type { ComponentProps, ReactNode } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";
import { type ButtonLook, buttonClass } from "./button-style";

type Props = ButtonLook & ComponentProps<"button">;

/** A disabled button keeps the keyboard's focus. Until scripts run, no press is taken and lost. */
export function Button({ tone, size, className, disabled, onClick, ...rest }: Props): ReactNode {
  const hydrated = useHydrated();
  return (
    <button
      type="button"
      className={buttonClass({ tone, size, className })}
      disabled={!hydrated}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  );
}
