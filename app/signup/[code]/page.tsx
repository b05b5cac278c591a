import { redirect } from "next/navigation";

/** An invitation's link, which ends in its code. */
export default async function InvitationPage({
  params,
}: {
  params: Promise<{ code: string }>;
}): Promise<never> {
  redirect(`/signup?invitation=${encodeURIComponent((await params).code)}`);
}
