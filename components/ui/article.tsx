import type { ReactNode } from "react";

interface Props {
  readonly title: string;
  readonly lead?: ReactNode;
  readonly narrow?: boolean;
  readonly children: ReactNode;
}

/** A page that is read from top to bottom. */
export function Article({ title, lead, narrow, children }: Props): ReactNode {
  return (
    <div
      className={`mx-auto flex flex-col gap-7 px-4 py-6 sm:px-6 sm:py-9 ${narrow ? "max-w-lg" : "max-w-3xl"}`}
    >
      <div>
        <h1 className="text-3xl font-bold tracking-tight sm:text-4xl">{title}</h1>
        {lead && <p className="mt-2 text-soft sm:text-lg">{lead}</p>}
      </div>
      {children}
    </div>
  );
}

export function Section({ title, lead, children }: Omit<Props, "narrow">): ReactNode {
  return (
    <section aria-label={title} className="flex min-w-0 flex-col gap-3">
      <h2 className="text-xl font-bold tracking-tight">{title}</h2>
      {lead && <p className="-mt-1 text-soft">{lead}</p>}
      {children}
    </section>
  );
}
