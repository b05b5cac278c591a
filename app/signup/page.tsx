import type { Metadata } from "next";
import type { ReactNode } from "react";
import { returnPath } from "@/components/auth/return-path";
import { SignUpForm } from "@/components/auth/sign-up-form";
import { offeredProviders } from "@/lib/server/auth/outside-providers";
import { currentUser } from "@/lib/server/site/current-request";
import { services } from "@/lib/server/site/handover";

export const metadata: Metadata = { title: "Sign up" };

interface Props {
  searchParams: Promise<{ next?: string }>;
}

export default async function SignUpPage({ searchParams }: Props): Promise<ReactNode> {
  const { next } = await searchParams;
  const { settings } = services();
  const user = await currentUser();
  return (
    <SignUpForm
      guestName={user?.name}
      hasAccount={user?.kind === "account"}
      next={returnPath(next)}
      providers={offeredProviders(settings)}
    />
  );
}
