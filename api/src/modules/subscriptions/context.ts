import type { Core } from '../../core';
import type { Mail } from '../mail';
import type { Orders } from '../orders';
import type { Payments } from '../payments';
import type { ShopSettings } from '../settings';

/** What the parts of this module are built from. */
export interface Context extends Core {
  mail: Mail;
  orders: Orders;
  payments: Payments;
  settings: ShopSettings;
  today(): string;
}
