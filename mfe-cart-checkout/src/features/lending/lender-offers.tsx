import type { LendingOffer } from '@afiya/contracts/cart-checkout/lenders';
import { toFils } from '@afiya/contracts/common/amounts';
import { color, fontSize, formatAed, radius, t } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { ProviderLogo } from '../../entities/payment/provider-logo';

const Root = styled.div(
  css({
    paddingInline: 16,
    borderRadius: radius.md,
    background: color.sand,
    fontSize: fontSize.sm,
    'details + details': { borderBlockStart: `1px solid ${color.line}` },
    summary: {
      display: 'flex',
      alignItems: 'center',
      justifyContent: 'space-between',
      gap: 12,
      paddingBlock: 12,
      cursor: 'pointer',
      '&::-webkit-details-marker': { display: 'none' },
    },
    'b, u': { whiteSpace: 'nowrap' },
    ul: { paddingBlockEnd: 12, paddingInlineStart: 18 },
  }),
);

/** Each lender that takes this amount, in its own words. "Learn more" opens without scripts. */
export function LenderOffers({ amount, lenders }: LendingOffer): ReactNode {
  const willing = lenders.filter(
    ({ min, max }) => amount > 0 && amount >= min && amount <= (max ?? amount),
  );
  if (willing.length === 0) return null;
  const payment = formatAed(Math.round(toFils(amount) / 4) / 100);
  return (
    <Root>
      {willing.map(({ name, logo_url, text, details }) => {
        const [before, after] = text.split('{amount}');
        return (
          <details key={name}>
            <summary>
              <span>
                {before}
                {after !== undefined && <b>{payment}</b>}
                {after} <u>{t('Learn more')}</u>
              </span>
              {logo_url && <ProviderLogo url={logo_url} />}
            </summary>
            <ul>
              {details.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </details>
        );
      })}
    </Root>
  );
}
