import type { CustomerSummary } from '@afiya/contracts/backoffice/customers';
import { createStaffOrder, quoteStaffOrder } from '@afiya/contracts/backoffice/staff-orders';
import {
  DELIVERY_METHODS,
  MAX_NOTE_LENGTH,
  type Emirate,
} from '@afiya/contracts/cart-checkout/vocabulary';
import { shopLocales } from '@afiya/contracts/i18n/locale';
import { useHost, useSettings } from '@afiya/platform';
import { Notice, SelectField, Stack, TextArea, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { AddressFields, typedAddress } from '../../entities/order/address-fields';
import { LineEditor, lineName } from '../../entities/order/line-editor';
import { METHODS } from '../../entities/order/order-labels';
import { ifAlreadyCreated } from '../../shared/forms/already-created';
import { Form, Submit } from '../../shared/forms/form';
import { useStoredDraft } from '../../shared/forms/form-drafts';
import { useForm } from '../../shared/forms/use-form';
import { orderPath } from '../../shared/layout/admin-sections';
import { Columns, MutedText, Panel } from '../../shared/layout/panel';
import { Totals, type TotalRow } from '../../shared/layout/totals';
import { useQuote } from '../../shared/use-quote';
import { CustomerFields, typedCustomer } from './customer-fields';
import { DISCOUNTS, newDraft, termsOf, type OrderDraft } from './order-draft';

const ATTEMPT = 'take an order';

export function NewOrderForm({ customer }: { customer: CustomerSummary | null }): ReactNode {
  const { api, toast } = useHost();
  const navigate = useNavigate();
  const hasArabic = shopLocales(useSettings()).includes('ar');
  const [blank] = useState(() => newDraft(customer));
  const [draft, setDraft] = useState(blank);
  const [round, setRound] = useState(0);
  useStoredDraft('new order', () => (draft === blank ? undefined : draft), setDraft);
  const change = (changes: Partial<OrderDraft>) => setDraft((now) => ({ ...now, ...changes }));
  const bind = (key: 'method' | 'discount' | 'payment' | 'note' | 'language') => ({
    value: draft[key],
    onChange: ({ target }: { target: { value: string } }) => change({ [key]: target.value }),
  });

  const { lines, method, discountKind, discount, payment, address } = draft;
  const emirate = (address.emirate || undefined) as Emirate | undefined;
  const { answer, refusal, isStale } = useQuote(
    lines.some(({ quantity }) => quantity > 0)
      ? [lines, method, discountKind, discount, payment, emirate]
      : null,
    async (_, signal) =>
      api.call(quoteStaffOrder, { body: { ...termsOf(draft), emirate } }, { signal }),
    round,
  );
  const quote = answer?.data;

  const form = useForm(
    async () => {
      const body = {
        ...termsOf(draft),
        customer: { ...draft.customer, email: draft.customer.email.trim() || undefined },
        address: method === 'pickup' ? undefined : { ...address, emirate: emirate as Emirate },
        note: draft.note,
        language: draft.language,
        expected_total: quote?.total.amount ?? 0,
      };
      const { data } = await api
        .call(createStaffOrder, { body }, { attempt: ATTEMPT })
        .catch(
          ifAlreadyCreated(
            createStaffOrder,
            (first) =>
              `Your earlier try made order ${first.data.reference_number}. Place this one only if it is another`,
          ),
        )
        .finally(() => setRound(round + 1));
      toast.show({
        type: 'success',
        timeout: 4000,
        message: `${data.reference_number} ${data.payment.due ? 'waits for its payment' : 'is placed'}`,
      });
      await navigate(orderPath(data.reference_number));
    },
    { hasOwnDraft: true },
  );

  return (
    <Form state={form}>
      <Columns>
        <Stack>
          <Panel title="Customer">
            <CustomerFields
              value={draft.customer}
              form={form}
              onChange={(typed) => change({ customer: typed })}
              onFound={(found) => {
                change({
                  customer: typedCustomer(found),
                  address: typedAddress(found.last_address),
                });
                form.clear();
              }}
            />
            {hasArabic && (
              <SelectField label="Write to them in" {...bind('language')}>
                <option value="en">English</option>
                <option value="ar">Arabic</option>
              </SelectField>
            )}
          </Panel>
          <Panel title="Items">
            <LineEditor
              lines={lines}
              onChange={(next) =>
                setDraft((now) => ({
                  ...now,
                  lines: typeof next === 'function' ? next(now.lines) : next,
                }))
              }
            />
          </Panel>
          <Panel title="Delivery">
            <SelectField label="By" {...form.field('delivery_method')} {...bind('method')}>
              {DELIVERY_METHODS.map((each) => (
                <option key={each} value={each}>
                  {METHODS[each]}
                </option>
              ))}
            </SelectField>
            {method !== 'pickup' && (
              <AddressFields
                value={address}
                onChange={(typed) => change({ address: typed })}
                form={form}
              />
            )}
            <TextArea
              label="Delivery note (optional)"
              rows={2}
              maxLength={MAX_NOTE_LENGTH}
              {...form.field('note')}
              {...bind('note')}
            />
          </Panel>
        </Stack>
        <Panel title="Payment">
          <SelectField
            label="Discount"
            value={discountKind}
            onChange={({ target }) =>
              change({ discountKind: target.value as OrderDraft['discountKind'], discount: '' })
            }
          >
            {Object.entries(DISCOUNTS).map(([kind, label]) => (
              <option key={kind} value={kind}>
                {label}
              </option>
            ))}
          </SelectField>
          {discountKind && (
            <TextField
              label={DISCOUNTS[discountKind]}
              inputMode={discountKind === 'coupon_code' ? 'text' : 'decimal'}
              {...form.field('discount')}
              {...bind('discount')}
            />
          )}
          <SelectField label="They pay" {...form.field('payment')} {...bind('payment')}>
            <option value="cash">In cash</option>
            <option value="link">By card, through a link</option>
          </SelectField>
          <div aria-live="polite" aria-busy={isStale}>
            {refusal && <Notice tone="warning">{refusal}</Notice>}
            {!quote && !refusal && (
              <MutedText>
                {isStale ? 'Working out the total…' : 'Add an item to see the total.'}
              </MutedText>
            )}
            {quote && (
              <Totals
                rows={[
                  ...quote.items.map(
                    ({
                      product,
                      variant,
                      quantity,
                      total,
                      discount: off,
                      gift_worth,
                    }): TotalRow => [
                      `${quantity} × ${lineName(product.name, variant.value)}${gift_worth ? ' (1 free gift)' : ''}`,
                      total.amount + off.amount,
                      'always',
                    ],
                  ),
                  ['Discount', -quote.discount.amount],
                  [
                    'Delivery',
                    quote.delivery_fee.amount - quote.cash_fee.amount,
                    method === 'pickup' ? undefined : 'always',
                  ],
                  ['Cash on Delivery fee', quote.cash_fee.amount],
                  ['Total', quote.total.amount, 'strong'],
                  ['VAT in the total', quote.vat.amount, 'always'],
                ]}
              />
            )}
          </div>
          <Submit state={form} disabled={isStale}>
            {payment === 'link' ? 'Place and get the link' : 'Place the order'}
          </Submit>
        </Panel>
      </Columns>
    </Form>
  );
}
