// A browser that translates a page puts <font> elements in place of its text nodes. React still
// holds those nodes, so its updates would go unseen, and removing one would throw. Here an element
// gets its own children back just before React changes it, and the browser then translates afresh.

const ownChildren = new WeakMap<Node, Node[]>();
const formerParents = new WeakMap<Node, Node>();
let isGuarded = false;

function untranslate(parent: Node | undefined): void {
  const children = parent && ownChildren.get(parent);
  if (!parent || !children) return;
  ownChildren.delete(parent);
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  // A child that is in its place stays there, and so keeps the focus.
  for (const [index, child] of children.entries()) {
    const occupant = parent.childNodes[index] ?? null;
    if (occupant !== child) parent.insertBefore(child, occupant);
  }
}

/** Each changed element's children as they were before these changes. */
function childrenBefore(changes: readonly MutationRecord[]): Map<Node, Node[]> {
  const before = new Map<Node, Node[]>();
  for (const { target, addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    const later = before.get(target) ?? [...target.childNodes];
    const kept = later.filter((child) => ![...addedNodes].includes(child));
    const place = previousSibling ? kept.indexOf(previousSibling) + 1 : 0;
    before.set(target, kept.toSpliced(place, 0, ...removedNodes));
  }
  return before;
}

function noteChanges(changes: readonly MutationRecord[], textWatcher: MutationObserver): void {
  const isTranslation = changes.some(({ addedNodes }) =>
    [...addedNodes].some((node) => node.nodeName === "FONT"),
  );
  if (!isTranslation) {
    for (const { target } of changes) ownChildren.delete(target);
    return;
  }
  for (const [parent, children] of childrenBefore(changes)) {
    if (!ownChildren.has(parent)) ownChildren.set(parent, children);
    for (const text of children.filter((child) => child instanceof Text && !child.parentNode)) {
      formerParents.set(text, parent);
      textWatcher.observe(text, { characterData: true });
    }
  }
}

export function guardAgainstTranslation(): void {
  if (isGuarded) return;
  isGuarded = true;
  const textWatcher = new MutationObserver((changes) => {
    for (const { target } of changes) untranslate(formerParents.get(target));
  });
  const pageWatcher = new MutationObserver((changes) => noteChanges(changes, textWatcher));
  pageWatcher.observe(document.body, { childList: true, subtree: true });

  for (const method of ["appendChild", "insertBefore", "removeChild"] as const) {
    const native = Node.prototype[method];
    Reflect.set(Node.prototype, method, function (this: Node, ...nodes: Node[]): unknown {
      untranslate(this);
      return Reflect.apply(native, this, nodes);
    });
  }
}
