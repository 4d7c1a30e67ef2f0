import { deleteCoupon, exportBatch, type ManagedCoupon } from '@afiya/contracts/backoffice/coupons';
import { useHost } from '@afiya/platform';
import { Badge, Button, formatAed, Row, type BadgeTone } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { ListOptions } from '../../entities/collection/load-list-options';
import { formatCount, pluralise, shortDate } from '../../shared/formatting';
import { useDialog } from '../../shared/forms/form-drafts';
import { MutedText, PlainButtonLink } from '../../shared/layout/panel';
import { Lines, WrappingRow } from '../../shared/lists/list';
import { DeleteButton, EditButton } from '../../shared/lists/row-buttons';
import { CouponDialog } from './coupon-dialog';

const STATES: Record<ManagedCoupon['state'], [string, BadgeTone]> = {
  active: ['Active', 'success'],
  paused: ['Paused', 'warning'],
  not_started: ['Scheduled', 'info'],
  expired: ['Ended', 'neutral'],
  used_up: ['Used up', 'neutral'],
  unknown: ['Not active', 'neutral'],
};

const MOST_NAMED = 3;

function offerOf({ percent_off, amount_off, free_delivery, min_total }: ManagedCoupon): string {
  const off = amount_off ? formatAed(amount_off.amount) : percent_off && `${percent_off}%`;
  const cart = min_total && `a cart of ${formatAed(min_total.amount)} or more`;
  // An imported code may have come without its terms.
  if (!off && !free_delivery) return 'Takes nothing off yet';
  if (!off) return cart ? `Free delivery for ${cart}` : 'Free delivery';
  return `${off} off${cart ? ` ${cart}` : ''}${free_delivery ? ', with free delivery' : ''}`;
}

function coverOf(names: string[]): string {
  if (names.length === 0) return 'covers nothing, since all that it named is deleted';
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return `only ${names.slice(0, MOST_NAMED).join(', ')}${more}`;
}

function CopyLink({ code }: { code: string }): ReactNode {
  const { toast } = useHost();
  async function copy(): Promise<void> {
    const link = `${location.origin}/?promo_code=${encodeURIComponent(code)}`;
    try {
      await navigator.clipboard.writeText(link);
      toast.show({ type: 'success', message: `Copied ${link}`, timeout: 4000 });
    } catch {
      toast.show({
        type: 'warning',
        message: `This browser would not copy it: ${link}`,
        persistent: true,
      });
    }
  }
  return (
    <Button variant="secondary" size="sm" aria-label={`Copy link to ${code}`} onClick={copy}>
      Copy link
    </Button>
  );
}

export function CouponRow({
  coupon,
  options,
}: {
  coupon: ManagedCoupon;
  options: ListOptions;
}): ReactNode {
  const [isEditing, setEditing] = useDialog(`code ${coupon.code}`);
  const { code, uses, max_uses, batch_size, covers, starts_on, ends_on } = coupon;
  const [state, tone] = STATES[coupon.state];
  const notes = [
    max_uses
      ? `${formatCount(uses)} of ${batch_size ? `${pluralise(batch_size, 'code')} used` : pluralise(max_uses, 'use')}`
      : pluralise(uses, 'use'),
    coupon.max_uses_per_customer && `${formatCount(coupon.max_uses_per_customer)} per customer`,
    coupon.first_order_only && 'first order only',
    coupon.excludes_reduced && 'not on reduced items',
    covers && coverOf(covers),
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
          {batch_size && <Badge>Single-use</Badge>}
        </Row>
        {offerOf(coupon)}
        <MutedText>{notes.filter(Boolean).join(' · ')}</MutedText>
        {coupon.paused_because && (
          <MutedText>
            Imported paused. {coupon.paused_because}. Set its terms before you resume it.
          </MutedText>
        )}
      </Lines>
      <Row gap={8}>
        {batch_size ? (
          <PlainButtonLink
            variant="secondary"
            size="sm"
            aria-label={`Export ${code}`}
            href={exportBatch.path.replace(':code', code)}
            download
          >
            Export
          </PlainButtonLink>
        ) : (
          <CopyLink code={code} />
        )}
        <EditButton name={code} onClick={() => setEditing(true)} />
        {uses === 0 && (
          <DeleteButton
            name={code}
            act={(api) => api.call(deleteCoupon, { params: { code } })}
            done={`${code} is deleted`}
            ask={{
              title: `Delete ${code}?`,
              text: batch_size
                ? 'None of its codes will work, and they cannot be made again.'
                : 'Carts that hold it will lose it.',
            }}
          />
        )}
      </Row>
      {isEditing && (
        <CouponDialog coupon={coupon} options={options} onClose={() => setEditing(false)} />
      )}
    </WrappingRow>
  );
}
