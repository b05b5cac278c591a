import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { returnPath } from "@/components/auth/return-path";
import { SignInForm } from "@/components/auth/sign-in-form";
import { offeredProviders } from "@/lib/server/auth/outside-providers";
import { currentGuestGames, currentUser } from "@/lib/server/site/current-request";
import { services } from "@/lib/server/site/handover";

export const metadata: Metadata = { title: "Sign in" };

interface Props {
  searchParams: Promise<{ next?: string; callbackUrl?: string; error?: string }>;
}

export default async function SignInPage({ searchParams }: Props): Promise<ReactNode> {
  const { error, callbackUrl = "", ...query } = await searchParams;
  // After a failure at an outside provider, next-auth names the page that was wanted in its own way.
  const next = returnPath(query.next ?? URL.parse(callbackUrl)?.pathname);
  if ((await currentUser())?.kind === "account") redirect(next);
  return (
    <SignInForm
      guest={await currentGuestGames()}
      next={next}
      providers={offeredProviders(services().settings)}
      failed={error !== undefined}
    />
  );
}
