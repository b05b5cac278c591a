import { useRouter } from "next/navigation";
import { useState } from "react";
import { answerTo, api } from "@/lib/client/api";
import { reconnect } from "@/lib/client/connection";
import { signInWith } from "@/lib/client/sign-in";
import { useStored } from "@/lib/client/use-stored";
import { isFailure, type Problem } from "@/lib/protocol/errors";
import { withReturn } from "./return-path";

interface NewPassword {
  /** Set once it has worked: the recovery code to show, and where to go after that. */
  readonly done: { readonly code: string; readonly next: string } | null;
  submit(fields: Record<string, string>): Promise<Problem | null>;
}

/** Signing up and recovering both set a password, sign in with it, and give a recovery code. */
export function useNewPassword(purpose: "sign_up" | "recover", next: string): NewPassword {
  const router = useRouter();
  const [done, setDone] = useState<NewPassword["done"]>(null);
  const [unansweredName, setUnansweredName] = useStored(`unanswered-${purpose}`, "tab");

  async function submit(fields: Record<string, string>): Promise<Problem | null> {
    const { name = "", code = "", invitation, newPassword, password = newPassword ?? "" } = fields;
    const signIn = async (): Promise<boolean> =>
      !(await signInWith("password", { name, password }));

    // If a try whose answer was lost did work, its password opens the account and its code is unknown.
    const hadWorked = unansweredName === name && (await signIn());
    const request = () => {
      if (hadWorked) return answerTo(api.me["recovery-code"].$post({ json: { password } }));
      if (purpose === "sign_up")
        return answerTo(api.accounts.$post({ json: { name, password, invitation } }));
      return answerTo(api.recoveries.$post({ json: { name, code, newPassword: password } }));
    };
    const answer = await request();
    if (isFailure(answer)) {
      if (answer.error.code === "unavailable") setUnansweredName(name);
      return answer.error;
    }
    setUnansweredName(null);
    const isSignedIn = hadWorked || (await signIn());
    setDone({ code: answer.recoveryCode, next: isSignedIn ? next : withReturn("/signin", next) });
    reconnect();
    router.refresh();
    return null;
  }

  return { done, submit };
}
