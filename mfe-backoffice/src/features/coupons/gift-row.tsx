import { deleteGift, type ManagedGift } from '@afiya/contracts/backoffice/gifts';
import { Badge, formatAed, Row, type BadgeTone } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { formatCount, shortDate } from '../../shared/formatting';
import { useDialog } from '../../shared/forms/form-drafts';
import { MutedText } from '../../shared/layout/panel';
import { Lines, WrappingRow } from '../../shared/lists/list';
import { DeleteButton, EditButton } from '../../shared/lists/row-buttons';
import { Thumbnail } from '../../shared/thumbnail';
import { GiftDialog } from './gift-dialog';

const STATES: Record<ManagedGift['state'], [string, BadgeTone]> = {
  active: ['Active', 'success'],
  paused: ['Paused', 'warning'],
  not_started: ['Scheduled', 'info'],
  expired: ['Ended', 'neutral'],
  sold_out: ['Out of stock', 'danger'],
  unavailable: ['Not on sale', 'danger'],
  unknown: ['Not active', 'neutral'],
};

const Pictured = styled.div({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr)',
  alignItems: 'center',
  gap: 12,
});

export function GiftRow({ gift }: { gift: ManagedGift }): ReactNode {
  const { id, name, stock, starts_on, ends_on } = gift;
  const [isEditing, setEditing] = useDialog(`gift ${id}`);
  const [state, tone] = STATES[gift.state];
  const notes = [
    stock !== null && `${formatCount(Math.max(0, stock))} in stock`,
    starts_on && `from ${shortDate(starts_on)}`,
    ends_on && `until ${shortDate(ends_on)}`,
  ];
  return (
    <WrappingRow>
      <Pictured>
        <Thumbnail url={gift.image_url} />
        <Lines>
          <Row gap={8}>
            <b dir="auto">{name}</b>
            <Badge tone={tone}>{state}</Badge>
          </Row>
          Free with a cart of {formatAed(gift.min_total.amount)} or more
          <MutedText>{notes.filter(Boolean).join(' · ')}</MutedText>
        </Lines>
      </Pictured>
      <Row gap={4}>
        <EditButton name={name} onClick={() => setEditing(true)} />
        <DeleteButton
          name={name}
          act={(api) => api.call(deleteGift, { params: { id } })}
          done="The gift is deleted"
          ask={{
            title: 'Delete this gift?',
            text: 'Carts that hold it will lose it, and are told. Orders keep it, and the product stays on sale.',
          }}
        />
      </Row>
      {isEditing && <GiftDialog gift={gift} onClose={() => setEditing(false)} />}
    </WrappingRow>
  );
}
