import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import {
  DELIVERY_METHODS,
  EXPRESS_EMIRATE,
  type DeliveryMethod,
} from '@afiya/contracts/cart-checkout/vocabulary';
import { t } from '@afiya/shared-ui';

/** A cart, or a subscription's quote. */
export type Quoted = Pick<Cart, 'delivery' | 'delivery_areas'>;

/** The same, with standard delivery's fee and days for one emirate. */
export function deliveredTo<Q extends Quoted>(quoted: Q, emirate: string): Q {
  const standard = quoted.delivery_areas?.standard.find((each) => each.emirate === emirate);
  return standard ? { ...quoted, delivery: { ...quoted.delivery, standard } } : quoted;
}

/** Whether standard delivery's cost for these goods is known only with the emirate. */
export function hasFeesByEmirate({ delivery, delivery_areas }: Quoted): boolean {
  const { fee, remaining_for_free: remaining } = delivery.standard;
  return (delivery_areas?.standard ?? []).some(
    (each) =>
      each.available &&
      (each.fee.amount !== fee.amount || each.remaining_for_free.amount !== remaining.amount),
  );
}

export function offeredMethods({ delivery }: Quoted): DeliveryMethod[] {
  return DELIVERY_METHODS.filter((method) => delivery[method].offered !== false);
}

/** Standard delivery, unless the shop has only pickup. */
export const usualMethod = (quoted: Quoted): DeliveryMethod =>
  offeredMethods(quoted)[0] ?? 'standard';

/** True until an emirate that express does not reach is chosen. */
export function isInExpressArea(quoted: Quoted | undefined, emirate: string): boolean {
  return emirate === '' || (quoted?.delivery_areas?.express ?? [EXPRESS_EMIRATE]).includes(emirate);
}

export function expressPlaces(quoted: Quoted | undefined): { places: string } {
  return { places: quoted?.delivery_areas?.express_names ?? t(EXPRESS_EMIRATE) };
}
