import { SUBSCRIPTION_INTERVALS } from '@afiya/contracts/cart-checkout/intervals';
import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import { toFils } from '@afiya/contracts/common/amounts';
import { useSettings, useSlice } from '@afiya/platform';
import {
  ButtonLink,
  chevronDownIcon,
  color,
  fontSize,
  formatAed,
  Icon,
  radius,
  t,
} from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { pageQuantitySlice } from '../../entities/cart/cart-slices';
import {
  everyLabel,
  intervalOf,
  planPath,
  type Interval,
} from '../../entities/subscription/subscription-plan';

const Root = styled.details(
  css({
    border: `1px solid ${color.line}`,
    borderRadius: radius.md,
    background: color.surface,
    summary: {
      display: 'flex',
      alignItems: 'center',
      gap: 8,
      padding: '14px 16px',
      color: color.green,
      fontWeight: 500,
      cursor: 'pointer',
      '&::-webkit-details-marker': { display: 'none' },
      span: { marginInlineStart: 'auto', color: color.ink, whiteSpace: 'nowrap' },
    },
    '&[open] summary svg': { rotate: '180deg' },
    div: { display: 'flex', flexWrap: 'wrap', gap: 12, padding: '0 16px 16px' },
    p: { flexBasis: '100%', color: color.muted, fontSize: fontSize.sm },
    'label, a': { flex: 1 },
    label: {
      display: 'grid',
      alignItems: 'center',
      minInlineSize: 170,
      '& > *': { gridArea: '1/1' },
    },
    'label svg': { justifySelf: 'end', marginInline: 12, pointerEvents: 'none' },
    select: {
      minBlockSize: 44,
      paddingInline: '12px 40px',
      appearance: 'none',
      border: `1px solid ${color.edge}`,
      borderRadius: radius.md,
      background: 'none',
    },
  }),
);

/** Add to cart, just above, is the one-time purchase. */
export function SubscribeOffer({ variants, variant_id }: ProductOffer): ReactNode {
  const percent = useSettings().subscription_discount_percent ?? 0;
  const [months, setMonths] = useState<Interval>(1);
  const shelf = variants.find(({ id }) => id === variant_id)?.shelf_price ?? 0;
  const fils = toFils(shelf);
  const items = [{ product_variant_id: variant_id, quantity: useSlice(pageQuantitySlice) || 1 }];

  return (
    <Root>
      <summary>
        {percent ? t('Subscribe and save {percent}%', { percent }) : t('Subscribe')}{' '}
        <span>{formatAed((fils - Math.round((fils * percent) / 100)) / 100)}</span>
        <Icon path={chevronDownIcon} />
      </summary>
      <div>
        <p>
          {percent > 0 && `${t('Instead of {price} one-time.', { price: formatAed(shelf) })} `}
          {t('Skip, pause or cancel whenever you like.')}
        </p>
        <label>
          <select
            aria-label={t('How often')}
            value={months}
            onChange={({ target }) => setMonths(intervalOf(target.value))}
          >
            {SUBSCRIPTION_INTERVALS.map((each) => (
              <option key={each} value={each}>
                {everyLabel(each)}
              </option>
            ))}
          </select>
          <Icon path={chevronDownIcon} />
        </label>
        <ButtonLink to={planPath({ items, interval_months: months })}>{t('Subscribe')}</ButtonLink>
      </div>
    </Root>
  );
}
