import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Every page is drawn afresh for its visitor, so fetching ahead would only load the server. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
