import { deliveryRate } from '@afiya/contracts/cart-checkout/delivery-rate';
import {
  headerAccount,
  headerCart,
  headerNavigation,
  headerSearch,
} from '@afiya/contracts/shell/slots';
import { Slot, useSettings } from '@afiya/platform';
import { color, Container, fontSize, formatAmount, gutter, media } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { LanguageLinks } from '../language/language-links';
import { useTranslate } from '../language/use-translate';
import { Wordmark } from './wordmark';

const DeliveryLine = styled.aside(
  css({
    '--focus-ring': color.saffron,
    display: 'flex',
    alignItems: 'center',
    gap: 16,
    paddingInline: gutter,
    p: { flex: 1, paddingBlock: 7 },
    '@media (max-width:639px)': { 'p:not(:only-child)': { textAlign: 'start' } },
    background: color.greenDeep,
    color: color.ground,
    fontSize: fontSize.xs,
    letterSpacing: '.02em',
    textAlign: 'center',
    span: { display: 'none', [media.tablet]: { display: 'inline' } },
  }),
);

const Root = styled.header(
  css({
    position: 'sticky',
    zIndex: 20,
    insetBlockStart: 0,
    borderBlockEnd: `1px solid ${color.line}`,
    background: color.ground,
  }),
);

const Bar = styled(Container)(
  css({
    display: 'flex',
    alignItems: 'center',
    gap: 4,
    blockSize: 60,
    '& > a': { color: color.green },
    [media.desktop]: { gap: 40, blockSize: 76 },
  }),
);

const Navigation = styled.div({
  flex: 'none',
  minInlineSize: 44,
  marginInlineStart: -10,
  [media.desktop]: { flex: 1, order: 1, margin: 0 },
});

const Actions = styled.div(
  css({
    display: 'grid',
    gridAutoFlow: 'column',
    gridAutoColumns: 44,
    order: 2,
    marginInline: 'auto -10px',
    [media.desktop]: { gap: 4 },
  }),
);

export function SiteHeader(): ReactNode {
  const { freeFrom } = deliveryRate(useSettings(), 'standard');
  const t = useTranslate();
  const always =
    freeFrom === null ? t('Delivery across the UAE') : t('Free delivery across the UAE');
  const space = <span />;

  return (
    <>
      <DeliveryLine aria-label={t('Delivery')}>
        <p>
          {freeFrom
            ? t('Free delivery across the UAE from AED {amount}', {
                amount: formatAmount(freeFrom),
              })
            : always}
          <span>
            &ensp;·&ensp;{t('4-hour express in Dubai')}&ensp;·&ensp;{t('Free store pickup')}
          </span>
        </p>
        <LanguageLinks />
      </DeliveryLine>
      <Root>
        <Bar>
          <Navigation>
            <Slot slot={headerNavigation} />
          </Navigation>
          <Wordmark />
          <Actions>
            <Slot slot={headerSearch} placeholder={space} />
            <Slot slot={headerAccount} placeholder={space} />
            <Slot slot={headerCart} placeholder={space} />
          </Actions>
        </Bar>
      </Root>
    </>
  );
}
