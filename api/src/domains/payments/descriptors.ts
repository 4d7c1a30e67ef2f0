import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import type { DescribePayment } from '../ordering';
import type { ProviderDescriptor } from './providers/provider-descriptor';
import * as registry from './providers/registry';

/** In checkout's order: cards, then lenders, each by name. */
export const DESCRIPTORS = Object.values<ProviderDescriptor>(registry).sort(
  (a, b) => a.kind.localeCompare(b.kind) || a.name.localeCompare(b.name),
);

export const CASH_LABEL = msg('Cash on Delivery');

export const describePayment: DescribePayment = (provider) => {
  if (provider === PROVIDER.cash) return { kind: 'cash', label: CASH_LABEL };
  const descriptor = DESCRIPTORS.find(({ id }) => id === provider);
  if (!descriptor) return undefined;
  // A shopper pays by card, and does not care who processes it.
  return {
    kind: descriptor.kind,
    label: descriptor.kind === 'card' ? msg('Card') : descriptor.name,
  };
};
