import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import {
  Button,
  Card,
  color,
  formatAed,
  gutter,
  Heading,
  media,
  Notice,
  Row,
  Stack,
  Text,
  TextLink,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, type ReactNode } from 'react';
import { ItemList } from '../../cart-parts/item-list';
import { PromoCode } from '../../cart-parts/promo-code';
import { Totals, totalsOf } from '../../cart-parts/totals';
import { countOf, itemsLabel } from '../../cart-state/quantities';
import { showPanel } from '../../cart-state/slices';
import type { CheckoutForm } from './use-checkout-form';

const BAR_HEIGHT = 84;

// On a phone its parts join the page's column, so that the bar can stick for the page's whole length.
const Side = styled.div({
  display: 'contents',
  [media.desktop]: { display: 'grid', gap: 16, position: 'sticky', insetBlockStart: 24 },
});

const Edit = styled(Button)({ marginInlineEnd: -14 });

const Bar = styled.div({
  position: 'sticky',
  insetBlockEnd: 0,
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr)',
  alignItems: 'center',
  gap: '10px 20px',
  marginInline: `calc(-1 * ${gutter})`,
  padding: `12px ${gutter} max(12px,env(safe-area-inset-bottom))`,
  borderBlock: `1px solid ${color.line}`,
  background: color.surface,
  '& > [role=alert]': { gridColumn: '1/-1' },
  '& > button': { paddingInline: 12 },
  [media.desktop]: {
    position: 'static',
    gridTemplateColumns: '1fr',
    margin: 0,
    padding: 0,
    border: 0,
    background: 'none',
    '& > a': { display: 'none' },
  },
});

const BarTotal = styled.a({
  lineHeight: 1.3,
  textDecoration: 'none',
  '& > span': { display: 'block' },
});

export function Summary({
  form,
  formId,
  cart,
  isUpdating,
}: {
  form: CheckoutForm;
  formId: string;
  cart: Cart;
  isUpdating: boolean;
}): ReactNode {
  const { store } = useHost();
  const totals = totalsOf(cart, form.method);
  const staysHere =
    totals.total.amount === 0 || ['', String(PROVIDER.cash)].includes(form.values.payment_provider);

  useEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--toast-clearance', `${BAR_HEIGHT}px`);
    return () => void style.removeProperty('--toast-clearance');
  }, []);

  return (
    <Side>
      <Card as="section" id="summary" aria-label="Order summary">
        <Stack gap={20}>
          <Row spread>
            <Heading size="panel">Order summary</Heading>
            <Edit
              size="sm"
              variant="quiet"
              aria-haspopup="dialog"
              onClick={() => showPanel(store, { kind: 'drawer' })}
            >
              Edit cart
            </Edit>
          </Row>
          <ItemList items={cart.cart_items} />
          <PromoCode cart={cart} />
          <Totals {...totals} isUpdating={isUpdating} />
          <Text size="xs" tone="muted">
            By ordering you accept our <TextLink to="/terms-and-conditions">terms</TextLink> and{' '}
            <TextLink to="/return-policy">return policy</TextLink>.
          </Text>
        </Stack>
      </Card>
      <Bar>
        {form.problem && <Notice tone="danger">{form.problem}</Notice>}
        <BarTotal href="#summary">
          <Text as="span" size="xs" tone="muted">
            Total for {itemsLabel(countOf(cart))}
          </Text>
          <Text as="span" size="lg" strong>
            {formatAed(totals.total.amount)}
          </Text>
        </BarTotal>
        <Button
          type="submit"
          form={formId}
          size="lg"
          disabled={!form.isReady}
          busy={form.isPlacing || isUpdating}
        >
          {staysHere ? 'Place order' : 'Place order and pay'}
        </Button>
      </Bar>
    </Side>
  );
}
