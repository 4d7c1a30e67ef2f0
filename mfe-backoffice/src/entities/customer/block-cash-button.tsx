import { blockCash } from '@afiya/contracts/backoffice/cash';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';

export function BlockCashButton({ email, phone }: { email: string; phone: string }): ReactNode {
  const contacts = [phone, email].filter(Boolean);
  return (
    <ActionButton
      variant="quiet"
      act={(api) => api.call(blockCash, { body: { contacts } })}
      done="Cash is no longer offered to them"
      ask={{
        title: 'Stop offering them cash?',
        text: `${contacts.join(' and ')} can still order and pay another way. Orders that are placed already stay. You can lift this under Orders, Cash.`,
        confirm: 'Block cash',
      }}
    >
      Block cash
    </ActionButton>
  );
}
