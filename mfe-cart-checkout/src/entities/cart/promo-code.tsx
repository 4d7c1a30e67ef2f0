import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { MAX_CODE_LENGTH } from '@afiya/contracts/cart-checkout/vocabulary';
import { Form, useFormFeedback, useHost, useSlice } from '@afiya/platform';
import {
  Button,
  color,
  controlStyles,
  Field,
  fontSize,
  formatAed,
  Icon,
  radius,
  rich,
  Stack,
  t,
  tagIcon,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { ACTION } from '../../shared/action-names';
import { enqueue, toastFailure } from './cart-queue';
import { typedCodeSlice } from './cart-slices';
import { FeaturedCoupons } from './featured-coupons';
import { applyTypedCode } from './typed-promo-code';

const Entry = styled.div({
  display: 'flex',
  gap: 8,
  input: { ...controlStyles, minInlineSize: 0, textTransform: 'uppercase' },
  button: { flex: 'none' },
});

const Applied = styled(Form)({
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  paddingBlock: 8,
  paddingInline: '16px 6px',
  borderRadius: radius.md,
  background: color.saffronSoft,
  color: color.saffronInk,
  fontSize: fontSize.sm,
  p: { flex: 1, minInlineSize: 0, overflowWrap: 'anywhere' },
  'p span': { whiteSpace: 'nowrap' },
  small: { display: 'block', fontSize: fontSize.xs },
});

function saving({ coupon_code, discount, coupon_free_delivery }: Cart): ReactNode {
  const named = {
    code: <b dir="ltr">{coupon_code}</b>,
    amount: <span>{formatAed(discount.amount)}</span>,
  };
  if (!coupon_free_delivery) return rich('{code} saves you {amount}', named);
  return discount.amount > 0
    ? rich('{code} saves you {amount}, with free delivery', named)
    : rich('{code} gives you free delivery', named);
}

interface Props {
  cart: Cart;
  /** Without scripts its controls belong to this form, or sending a code would empty that one. */
  checkoutFormId?: string;
}

export function PromoCode({ cart, checkoutFormId }: Props): ReactNode {
  const host = useHost();
  const root = useRef<HTMLDivElement>(null);
  const [isBusy, setBusy] = useState(false);
  const [isReady, setReady] = useState(false);
  const stored = useSlice(typedCodeSlice);
  const feedback = useFormFeedback(checkoutFormId ? ACTION.placeOrder : ACTION.changeCode);
  const posted = { code: feedback?.values.promo_code ?? '', error: feedback?.errors.promo_code };
  const { code: typed, error } = feedback && !isReady ? posted : stored;
  const setTyped = (code: string) => host.store.write(typedCodeSlice, { code });
  const form = isReady ? undefined : checkoutFormId;

  const start = useEffectEvent(() => {
    // Whatever was typed before the page's scripts arrived is only in the field itself.
    const early = root.current?.querySelector<HTMLInputElement>('[name=promo_code]')?.value;
    if (early && early !== stored.code)
      host.store.write(typedCodeSlice, early === posted.code ? posted : { code: early });
    setReady(true);
  });
  useEffect(() => start(), []);

  // On a phone the field can be the last thing in view, with its refusal hidden under the totals.
  useEffect(() => {
    if (error) root.current?.querySelector('form')?.scrollIntoView({ block: 'center' });
  }, [error]);

  async function run(work: Promise<boolean>): Promise<void> {
    setBusy(true);
    // The control that was pressed has been replaced.
    if (await work) root.current?.focus();
    setBusy(false);
  }
  const apply = (code: string) => void run(applyTypedCode(host, code));
  const remove = () =>
    run(
      enqueue(host, (calls) => calls.removeCode(host)).then(
        () => true,
        (failure) => {
          toastFailure(host, failure);
          return false;
        },
      ),
    );

  return (
    <Stack ref={root} tabIndex={-1} gap={10}>
      {cart.coupon_code ? (
        <Applied
          action={ACTION.changeCode}
          onSubmit={(event) => {
            event.preventDefault();
            void remove();
          }}
        >
          {/* Enter presses a form's first button, which must not take the code off. */}
          {form && <input type="submit" hidden form={form} name="intent" value="review" />}
          <Icon path={tagIcon} />
          <p role="status">
            {saving(cart)}
            {cart.coupon_conditions && <small>{cart.coupon_conditions}</small>}
          </p>
          <Button
            type="submit"
            form={form}
            name="intent"
            value="remove-code"
            size="sm"
            variant="quiet"
            aria-label={t('Remove the code')}
            busy={isBusy}
          >
            {t('Remove')}
          </Button>
        </Applied>
      ) : (
        <>
          <Form
            action={ACTION.changeCode}
            onSubmit={(event) => {
              event.preventDefault();
              if (!isBusy) apply(typed);
            }}
          >
            <Field label={t('Promo code')} error={error}>
              {(wiring) => (
                <Entry>
                  <input
                    {...wiring}
                    form={form}
                    name="promo_code"
                    value={typed}
                    maxLength={MAX_CODE_LENGTH + 10}
                    autoComplete="off"
                    autoCapitalize="characters"
                    spellCheck={false}
                    onChange={({ target }) => setTyped(target.value)}
                  />
                  <Button
                    type="submit"
                    form={form}
                    name="intent"
                    value="apply-code"
                    variant="secondary"
                    busy={isBusy}
                  >
                    {t('Apply')}
                  </Button>
                </Entry>
              )}
            </Field>
          </Form>
          {!cart.cart_items.some((item) => item.discounted_by_event) && (
            <FeaturedCoupons onChoose={apply} />
          )}
        </>
      )}
    </Stack>
  );
}
