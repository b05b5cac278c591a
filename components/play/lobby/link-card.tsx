import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";

interface Props {
  readonly href: string;
  readonly title: string;
  readonly lead: string;
  readonly action: string;
  readonly picture?: ReactNode;
}

export function LinkCard({ href, title, lead, action, picture }: Props): ReactNode {
  return (
    <Link
      href={href}
      className="card flex flex-wrap items-center justify-between gap-x-3 px-4 py-3 hover:border-soft"
    >
      {picture}
      <span className="min-w-0 flex-[1_1_8rem]">
        <b className="block wrap-anywhere">
          <bdi>{title}</bdi>
        </b>{" "}
        <span className="block text-sm text-soft">{lead}</span>
      </span>{" "}
      <span className="link">{action}</span>
    </Link>
  );
}
