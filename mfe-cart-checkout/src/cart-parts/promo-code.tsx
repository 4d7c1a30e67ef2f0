import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { MAX_CODE_LENGTH } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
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
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { enqueue, messageOf, toastFailure } from '../cart-state/queue';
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
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  // On a phone the field can be the last thing in view, with its refusal hidden under the totals.
  useEffect(() => {
    if (error) root.current?.querySelector('form')?.scrollIntoView({ block: 'center' });
  }, [error]);

  function run(
    work: Parameters<typeof enqueue<void>>[1],
    onFailure: (error: unknown) => void,
  ): void {
    setBusy(true);
    setError(undefined);
    void enqueue(host, work)
      .then(() => {
        setTyped('');
        // The control that was pressed has been replaced.
        root.current?.focus();
      }, onFailure)
      .finally(() => setBusy(false));
  }
  const apply = (code: string) =>
    run(
      (calls) => calls.applyCode(host, code),
      (failure) => setError(messageOf(failure)),
    );
  const remove = () =>
    run(
      (calls) => calls.removeCode(host),
      (failure) => toastFailure(host, failure),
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
                    onChange={({ target }) => {
                      setTyped(target.value);
                      setError(undefined);
                    }}
                  />
                  <Button type="submit" variant="secondary" busy={isBusy}>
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
