import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Every page is drawn afresh for its visitor, so fetching ahead would only load the server. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}

/** For a tag in a message, such as `<link>Sign in</link>`. */
export function linkTo(href: string): (text: ReactNode) => ReactNode {
  return (text) => (
    <Link className="link" href={href}>
      {text}
    </Link>
  );
}
