import { closeIcon, IconButton } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { MoveButtons } from './move-buttons';
import { moved } from './moves';

interface Props<Item> {
  name: string;
  items: readonly Item[];
  at: number;
  onChange(items: Item[]): void;
}

/** Focus would go back to the top of the page with the row that is removed. */
function focusBeside(button: HTMLElement): void {
  const row = button.closest('li,[role=group]');
  const others = [...(row?.closest('section,form')?.querySelectorAll('button,input') ?? [])].filter(
    (control) => !row?.contains(control),
  );
  const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
  const next = neighbour?.querySelector('button') ?? others.at(-1);
  if (next instanceof HTMLElement) next.focus();
}

/** Moves or removes one item of a list that is saved as a whole. */
export function ItemButtons<Item>({ name, items, at, onChange }: Props<Item>): ReactNode {
  return (
    <MoveButtons
      name={name}
      isFirst={at === 0}
      isLast={at === items.length - 1}
      onMove={(to) => onChange(moved(items, at, to))}
    >
      <IconButton
        type="button"
        icon={closeIcon}
        label={`Remove ${name}`}
        onClick={({ currentTarget }) => {
          focusBeside(currentTarget);
          onChange(items.filter((_, other) => other !== at));
        }}
      />
    </MoveButtons>
  );
}
