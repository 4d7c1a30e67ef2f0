import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { MAX_CODE_LENGTH } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost, useSlice } from '@afiya/platform';
import {
  Button,
  color,
  controlStyles,
  Field,
  fontSize,
  formatAed,
  Icon,
  radius,
  Stack,
  tagIcon,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { enqueue, toastFailure } from './cart-queue';
import { typedCodeSlice } from './cart-slices';
import { applyTypedCode } from './typed-promo-code';
import { FeaturedCoupons } from './featured-coupons';

const Entry = styled.div({
  display: 'flex',
  gap: 8,
  input: { ...controlStyles, minInlineSize: 0, textTransform: 'uppercase' },
  button: { flex: 'none' },
});

const Applied = styled.div({
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  paddingBlock: 8,
  paddingInline: '16px 6px',
  borderRadius: radius.md,
  background: color.saffronSoft,
  color: color.saffronInk,
  fontSize: fontSize.sm,
  p: { flex: 1, minInlineSize: 0 },
  'p span': { whiteSpace: 'nowrap' },
});

export function PromoCode({ cart }: { cart: Cart }): ReactNode {
  const host = useHost();
  const root = useRef<HTMLDivElement>(null);
  const { code: typed, error } = useSlice(typedCodeSlice);
  const [isBusy, setBusy] = useState(false);
  const [isReady, setReady] = useState(false);
  const setTyped = (code: string) => host.store.write(typedCodeSlice, { code });

  const start = useEffectEvent(() => {
    // Whatever was typed before the page's scripts arrived is only in the field itself.
    const early = root.current?.querySelector('input')?.value;
    if (early && early !== typed) setTyped(early);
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
        <Applied>
          <Icon path={tagIcon} />
          <p role="status">
            <b>{cart.coupon_code}</b> saves you <span>{formatAed(cart.discount.amount)}</span>
          </p>
          <Button
            size="sm"
            variant="quiet"
            aria-label="Remove the code"
            busy={isBusy}
            onClick={remove}
          >
            Remove
          </Button>
        </Applied>
      ) : (
        <>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              if (!isBusy) apply(typed);
            }}
          >
            <Field label="Promo code" error={error}>
              {(wiring) => (
                <Entry>
                  <input
                    {...wiring}
                    name="promo_code"
                    value={typed}
                    maxLength={MAX_CODE_LENGTH + 10}
                    autoComplete="off"
                    autoCapitalize="characters"
                    spellCheck={false}
                    onChange={({ target }) => setTyped(target.value)}
                  />
                  {/* Sent without scripts, this form would reload the page and empty the one beside it. */}
                  <Button type="submit" variant="secondary" busy={isBusy} disabled={!isReady}>
                    Apply
                  </Button>
                </Entry>
              )}
            </Field>
          </form>
          {!cart.cart_items.some((item) => item.discounted_by_event) && (
            <FeaturedCoupons onChoose={apply} />
          )}
        </>
      )}
    </Stack>
  );
}
