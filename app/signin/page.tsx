import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { returnPath } from "@/components/auth/return-path";
import { SignInForm } from "@/components/auth/sign-in-form";
import { offeredProviders } from "@/lib/server/auth/outside-providers";
import { currentUser } from "@/lib/server/site/current-request";
import { services } from "@/lib/server/site/handover";

export const metadata: Metadata = { title: "Sign in" };

interface Props {
  searchParams: Promise<{ next?: string; error?: string }>;
}

export default async function SignInPage({ searchParams }: Props): Promise<ReactNode> {
  const { next, error } = await searchParams;
  const { settings, profiles } = services();
  const guest = await currentUser();
  if (guest?.kind === "account") redirect(returnPath(next));
  return (
    <SignInForm
      guestName={guest?.name}
      next={returnPath(next)}
      providers={offeredProviders(settings)}
      games={guest ? await profiles.countGames(guest.id) : 0}
      failed={error !== undefined}
    />
  );
}
