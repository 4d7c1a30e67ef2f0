import { deliveryRate, type DeliveryRate } from '@afiya/contracts/cart-checkout/delivery-rate';
import { standardRate, type DeliveryTerms } from '@afiya/contracts/cart-checkout/delivery-rules';
import type { Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import type { DeliveryRates } from '../carts/price-cart';

const inFils = ({ fee, freeFrom }: DeliveryRate): DeliveryRates['standard'] => ({
  fee: toFils(fee),
  freeFrom: freeFrom === null ? null : toFils(freeFrom),
});

export function deliveryRates(shop: DeliveryTerms, emirate?: Emirate): DeliveryRates {
  return {
    standard: inFils(standardRate(shop, emirate)),
    express: inFils(deliveryRate(shop, 'express')),
  };
}
