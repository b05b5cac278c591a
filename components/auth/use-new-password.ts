import { useState } from "react";
import { callApi, isFailure } from "@/lib/client/api";
import { signInWith } from "@/lib/client/sign-in";
import type { Problem } from "@/lib/protocol/errors";
import { withReturn } from "./return-path";

interface NewPassword {
  /** Set once it has worked: the recovery code to show, and where to go after that. */
  readonly done: { readonly code: string; readonly next: string } | null;
  submit(fields: Record<string, string>): Promise<Problem | null>;
}

/** Signing up and recovering both set a password, sign in with it, and give a recovery code. */
export function useNewPassword(path: "/accounts" | "/recoveries", next: string): NewPassword {
  const [done, setDone] = useState<NewPassword["done"]>(null);
  async function submit(fields: Record<string, string>): Promise<Problem | null> {
    const answer = await callApi<{ recoveryCode: string }>("POST", path, fields);
    if (isFailure(answer)) return answer.error;
    const { name = "", newPassword, password = newPassword ?? "" } = fields;
    const failure = await signInWith("password", { name, password });
    setDone({ code: answer.recoveryCode, next: failure ? withReturn("/signin", next) : next });
    return null;
  }
  return { done, submit };
}
