import type { Core } from '../../../core/core';
import type { Mail } from '../../../core/mail/mail';
import type { Orders } from '../orders/orders';
import type { Payments } from '../../payments/payments';
import type { ShopSettings } from '../../merchant/settings/settings';

/** What the parts of this module are built from. */
export interface Context extends Core {
  mail: Mail;
  orders: Orders;
  payments: Payments;
  settings: ShopSettings;
  today(): string;
}
