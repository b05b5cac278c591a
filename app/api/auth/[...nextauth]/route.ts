import type { NextRequest } from "next/server";
import NextAuth from "next-auth";
import { nextAuthOptions } from "@/lib/server/features/accounts/next-auth-options";
import { services } from "@/lib/server/main/handover";

interface Context {
  params: Promise<{ nextauth: string[] }>;
}

function answer(request: NextRequest, context: Context): Promise<Response> {
  return NextAuth(request, context, nextAuthOptions(services().accounts.signIn, request));
}

export { answer as GET, answer as POST };
