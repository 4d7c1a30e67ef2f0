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
        onClick={() => onChange(items.filter((_, other) => other !== at))}
      />
    </MoveButtons>
  );
}
