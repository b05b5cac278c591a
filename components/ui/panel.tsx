import type { ReactNode } from "react";

interface Props {
  readonly title: ReactNode;
  readonly lead?: ReactNode;
  readonly children: ReactNode;
}

/** A page that is one card: a form, an invitation, or a dead end with a way out. */
export function Panel({ title, lead, children }: Props): ReactNode {
  return (
    <div className="mx-auto max-w-md px-4 py-6 sm:py-14">
      <div className="card flex flex-col gap-4 p-5 sm:p-7">
        <div>
          <h1 className="text-2xl font-bold tracking-tight wrap-anywhere">{title}</h1>
          {lead && <p className="mt-1.5 text-soft">{lead}</p>}
        </div>
        {children}
      </div>
    </div>
  );
}
