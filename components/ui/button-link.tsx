import type { ComponentProps, ReactNode } from "react";
import { type ButtonLook, buttonClass } from "./button-style";
import { Link } from "./link";

type Props = ButtonLook & ComponentProps<typeof Link>;

export function ButtonLink({ tone, size, className, ...rest }: Props): ReactNode {
  return <Link className={buttonClass({ tone, size, className })} {...rest} />;
}
