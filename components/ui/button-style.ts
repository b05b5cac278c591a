const TONES = {
  primary: "bg-aim text-on-strong hover:brightness-110",
  plain: "border border-line bg-card hover:border-soft",
  danger: "bg-danger text-on-strong hover:brightness-110",
  quiet: "text-soft hover:bg-ink/5 hover:text-ink",
} as const;

const SIZES = {
  small: "min-h-9 px-3 text-sm",
  normal: "min-h-11 px-4 py-1 text-[0.9375rem]/[1.15]",
  large: "min-h-14 px-6 py-1 text-base/tight",
  icon: "size-10 shrink-0",
} as const;

export interface ButtonLook {
  readonly tone?: keyof typeof TONES;
  readonly size?: keyof typeof SIZES;
  readonly className?: string;
}

export function buttonClass({
  tone = "plain",
  size = "normal",
  className = "",
}: ButtonLook): string {
  const base =
    "inline-flex items-center justify-center gap-2 rounded-lg font-semibold transition select-none forced-colors:border";
  return `${base} aria-disabled:cursor-default aria-disabled:opacity-55 ${TONES[tone]} ${SIZES[size]} ${className}`;
}
