import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { returnPath } from "@/components/auth/return-path";
import { SignInForm } from "@/components/auth/sign-in-form";
import { currentIdentity } from "@/lib/server/site/current-request";

export const metadata: Metadata = { title: "Sign in" };

interface Props {
  searchParams: Promise<{ next?: string }>;
}

export default async function SignInPage({ searchParams }: Props): Promise<ReactNode> {
  const next = returnPath((await searchParams).next);
  const me = await currentIdentity();
  if (me?.kind === "account") redirect(next);
  return <SignInForm guest={me} next={next} />;
}
