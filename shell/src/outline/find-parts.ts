/** The little of React's own tree that is read here. A browser test holds it to the pinned React. */
interface Fiber {
  readonly type: unknown;
  readonly stateNode: unknown;
  readonly memoizedProps: { value?: unknown } | null;
  readonly child: Fiber | null;
  readonly sibling: Fiber | null;
}

export interface TeamPart {
  readonly remote: string;
  readonly elements: Element[];
}

function currentTree(root: Element): Fiber | undefined {
  const key = Object.keys(root).find((name) => name.startsWith('__reactContainer$'));
  const container = key ? (Reflect.get(root, key) as Fiber) : undefined;
  return (container?.stateNode as { current: Fiber } | undefined)?.current;
}

/**
 * Each page's and fill's outermost elements. They are found through the owner that the platform
 * keeps in React's tree, since markers in the page would cost every shopper bytes.
 */
export function findParts(root: Element): TeamPart[] {
  const parts: TeamPart[] = [];

  function walk(first: Fiber | null, part?: TeamPart): void {
    for (let fiber = first; fiber; fiber = fiber.sibling) {
      if ((fiber.type as { displayName?: string } | null)?.displayName === 'Owner') {
        const owned: TeamPart = { remote: String(fiber.memoizedProps?.value), elements: [] };
        parts.push(owned);
        walk(fiber.child, owned);
      } else if (fiber.stateNode instanceof Element) {
        part?.elements.push(fiber.stateNode);
        walk(fiber.child);
      } else walk(fiber.child, part);
    }
  }

  walk(currentTree(root) ?? null);
  return parts;
}
