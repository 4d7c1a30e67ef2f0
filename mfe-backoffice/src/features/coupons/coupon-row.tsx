import { deleteCoupon, type ManagedCoupon } from '@afiya/contracts/backoffice/coupons';
import { Badge, Button, formatAed, Row, type BadgeTone } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { useDialog } from '../../shared/forms/form-drafts';
import { MutedText } from '../../shared/layout/panel';
import { pluralise, formatCount, shortDate } from '../../shared/formatting';
import { Lines, WrappingRow } from '../../shared/lists/list';
import { CouponDialog } from './coupon-dialog';

const STATES: Record<ManagedCoupon['state'], [string, BadgeTone]> = {
  active: ['Active', 'success'],
  paused: ['Paused', 'warning'],
  not_started: ['Scheduled', 'info'],
  expired: ['Ended', 'neutral'],
  used_up: ['Used up', 'neutral'],
  unknown: ['Not active', 'neutral'],
};

export function CouponRow({ coupon }: { coupon: ManagedCoupon }): ReactNode {
  const [isEditing, setEditing] = useDialog(`code ${coupon.code}`);
  const { code, uses, max_uses, amount_off, min_total, starts_on, ends_on } = coupon;
  const [state, tone] = STATES[coupon.state];
  const notes = [
    max_uses ? `${formatCount(uses)} of ${pluralise(max_uses, 'use')}` : pluralise(uses, 'use'),
    starts_on && `from ${shortDate(starts_on)}`,
    ends_on && `until ${shortDate(ends_on)}`,
    coupon.featured && 'offered to everyone',
  ];
  return (
    <WrappingRow>
      <Lines>
        <Row gap={8}>
          <b dir="auto">{code}</b>
          <Badge tone={tone}>{state}</Badge>
        </Row>
        {amount_off ? formatAed(amount_off.amount) : `${coupon.percent_off}%`} off
        {min_total && ` a cart of ${formatAed(min_total.amount)} or more`}
        <MutedText>{notes.filter(Boolean).join(' · ')}</MutedText>
      </Lines>
      <Row gap={4}>
        <Button
          variant="secondary"
          size="sm"
          aria-label={`Edit ${code}`}
          onClick={() => setEditing(true)}
        >
          Edit
        </Button>
        {uses === 0 && (
          <ActionButton
            variant="quiet"
            aria-label={`Delete ${code}`}
            act={(api) => api.call(deleteCoupon, { params: { code } })}
            done={`${code} is deleted`}
            ask={{
              title: `Delete ${code}?`,
              text: 'Carts that hold it will lose it.',
              confirm: 'Delete it',
              isDangerous: true,
            }}
          >
            Delete
          </ActionButton>
        )}
      </Row>
      {isEditing && <CouponDialog coupon={coupon} onClose={() => setEditing(false)} />}
    </WrappingRow>
  );
}
