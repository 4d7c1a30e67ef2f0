import { getFeaturedCoupons, type Coupon } from '@afiya/contracts/cart-checkout/coupons';
import { useHost } from '@afiya/platform';
import { color, fontSize, formatAed, radius, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useState, type ReactNode } from 'react';

const List = styled.ul({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit,minmax(140px,1fr))',
  gap: 8,
  padding: 0,
  listStyle: 'none',
  button: {
    display: 'grid',
    alignContent: 'start',
    inlineSize: '100%',
    blockSize: '100%',
    padding: '8px 12px',
    border: `1px dashed ${color.saffronInk}`,
    borderRadius: radius.md,
    background: 'none',
    color: color.saffronInk,
    fontSize: fontSize.xs,
    textAlign: 'start',
    '&:hover': { background: color.saffronSoft },
  },
  b: { fontSize: fontSize.sm, letterSpacing: '.03em' },
});

function Terms({
  percent_off,
  amount_off,
  min_total,
  free_delivery,
  conditions,
}: Coupon): ReactNode {
  const lines = [
    amount_off && t('{amount} off', { amount: formatAed(amount_off.amount) }),
    percent_off && t('{percent}% off', { percent: percent_off }),
    free_delivery && t('Free delivery'),
    min_total
      ? t('from {total}', { total: formatAed(min_total.amount) })
      : !conditions && t('any order'),
    conditions,
  ];
  return <>{lines.flatMap((line) => (line ? [<span key={line}>{line}</span>, ' '] : []))}</>;
}

export function FeaturedCoupons({ onChoose }: { onChoose: (code: string) => void }): ReactNode {
  const { api } = useHost();
  const [coupons, setCoupons] = useState<Coupon[]>([]);

  useEffect(() => {
    // These are suggestions: without them, a code can still be typed.
    api.call(getFeaturedCoupons).then(
      ({ data }) => setCoupons(data),
      () => undefined,
    );
  }, [api]);

  return (
    coupons.length > 0 && (
      <List aria-label={t('Featured codes')}>
        {coupons.map((coupon) => (
          <li key={coupon.code}>
            <button type="button" onClick={() => onChoose(coupon.code)}>
              <b>{coupon.code}</b> <Terms {...coupon} />
            </button>
          </li>
        ))}
      </List>
    )
  );
}
