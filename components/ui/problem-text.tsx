import type { ReactNode } from "react";

interface Props {
  readonly problem: { readonly message: string } | null;
  readonly className?: string;
}

export function ProblemText({ problem, className = "" }: Props): ReactNode {
  if (!problem) return null;
  return (
    <p role="alert" className={`text-sm font-medium text-danger ${className}`}>
      {problem.message}
    </p>
  );
}
