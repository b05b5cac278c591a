interface Press {
  readonly control: Element;
  readonly meaning: string;
  readonly box: DOMRect;
}

function meaningOf(control: Element): string {
  const states = ["aria-label", "aria-pressed", "aria-expanded"];
  return [control.textContent, ...states.map((name) => control.getAttribute(name))].join();
}

function isReplaced({ control, meaning }: Press): boolean {
  const opensDialog = control.hasAttribute("aria-haspopup");
  return opensDialog || !control.isConnected || meaningOf(control) !== meaning;
}

function isInside(
  { left, right, top, bottom }: DOMRect,
  { clientX, clientY }: MouseEvent,
): boolean {
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/**
 * Drops the second half of a double click when the first has put something else under the
 * pointer, such as Cancel in place of Quick play. Gives the function that stops it.
 */
export function guardDoubleClicks(): () => void {
  let first: Press | null = null;

  function hear(event: MouseEvent): void {
    if (event.detail > 1 && first && isReplaced(first) && isInside(first.box, event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = (event.target as Element).closest("a, button:not([data-takes-double-click])");
    first = control && {
      control,
      meaning: meaningOf(control),
      box: control.getBoundingClientRect(),
    };
  }

  window.addEventListener("click", hear, { capture: true });
  return () => window.removeEventListener("click", hear, { capture: true });
}
