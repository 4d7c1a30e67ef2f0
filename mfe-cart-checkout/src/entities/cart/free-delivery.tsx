import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { useSlice } from '@afiya/platform';
import {
  Bdi,
  boltIcon,
  color,
  formatAed,
  Icon,
  radius,
  rich,
  t,
  truckIcon,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { emirateSlice } from './cart-slices';
import { deliveredTo, hasFeesByEmirate, isInExpressArea } from './delivery-quotes';
import { spendMore } from './spend-more';

const Root = styled.div({
  display: 'grid',
  gap: 12,
  padding: '14px 16px',
  borderRadius: radius.md,
  background: color.greenSoft,
  color: color.green,
});

const bar = { borderRadius: radius.pill, background: 'currentColor', transition: 'width .4s ease' };

const Goal = styled.div({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr)',
  alignItems: 'center',
  gap: '4px 10px',
  fontSize: '.82rem',
  fontWeight: 400,
  svg: { gridRow: 'span 2' },
  progress: {
    appearance: 'none',
    inlineSize: '100%',
    blockSize: 5,
    border: 0,
    borderRadius: radius.pill,
    background: color.surface,
    color: 'inherit',
    '&::-webkit-progress-bar': { background: 'none' },
    '&::-webkit-progress-value': bar,
    '&::-moz-progress-bar': bar,
  },
});

const GOALS = [
  {
    method: 'standard',
    icon: truckIcon,
    label: t('Progress towards FREE Delivery'),
    reached: t("You're eligible for FREE Delivery!"),
  },
  {
    method: 'express',
    icon: boltIcon,
    label: t('Progress towards FREE Express Delivery'),
    reached: t("You're eligible for FREE Express Delivery!"),
  },
] as const;

const giftIcon =
  'M5 12v8h14v-8M3.5 8h17v4h-17zM12 8v12M12 8C11 3 6.5 3 6.5 5.5S10 8 12 8s5.5 0 5.5-2.5S13 3 12 8';

function GiftGoal({ cart: { gift, next_gift: next, total } }: { cart: Cart }): ReactNode {
  if (!next && !gift) return null;
  const remaining = next?.remaining.amount ?? 0;
  const named = {
    name: <Bdi>{next?.name ?? gift?.product.name ?? ''}</Bdi>,
    amount: formatAed(remaining),
  };
  return (
    <Goal>
      <Icon path={giftIcon} />
      <p aria-live="polite">
        {!next
          ? rich('{name} is your free gift!', named)
          : gift
            ? rich('Spend {amount} more to get {name} as your free gift instead', named)
            : rich('Spend {amount} more to get {name} as a free gift', named)}
      </p>
      <progress
        aria-label={t('Progress towards a free gift')}
        value={total.amount / (total.amount + remaining)}
      />
    </Goal>
  );
}

/** What a larger cart earns: free delivery, unless it is collected, and any free gift. */
export function FreeDelivery({ cart, isPickup }: { cart: Cart; isPickup?: boolean }): ReactNode {
  const { amount: total } = cart.total;
  const emirate = useSlice(emirateSlice);
  const { delivery } = deliveredTo(cart, emirate);
  const holds = {
    standard: delivery.standard.available && (emirate !== '' || !hasFeesByEmirate(cart)),
    express: delivery.express.offered !== false && isInExpressArea(cart, emirate),
  };
  // A fee with nothing remaining to spend means that this method is never free.
  const goals = GOALS.filter(({ method }) => {
    const { fee, remaining_for_free: remaining } = delivery[method];
    return !isPickup && holds[method] && (fee.amount === 0 || remaining.amount > 0);
  });
  if (goals.length === 0 && !cart.gift && !cart.next_gift) return null;
  return (
    <Root>
      {goals.map(({ method, icon, label, reached }) => {
        const { amount: remaining } = delivery[method].remaining_for_free;
        return (
          <Goal key={method}>
            <Icon path={icon} />
            <p>{remaining > 0 ? spendMore(method, remaining) : reached}</p>
            <progress aria-label={label} value={remaining > 0 ? total / (total + remaining) : 1} />
          </Goal>
        );
      })}
      <GiftGoal cart={cart} />
    </Root>
  );
}
