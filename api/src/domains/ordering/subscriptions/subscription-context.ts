import type { Core } from '../../../core/core';
import type { Mail } from '../../../core/mail/mail';
import type { ShopSettings } from '../../../core/shop-settings';
import type { Subscribers } from '../customers-port';
import type { Orders } from '../orders/orders';
import type { Payments } from '../payments-port';

/** What the parts of this module are built from. */
export interface SubscriptionContext extends Core {
  customers: Subscribers;
  mail: Mail;
  orders: Orders;
  payments: Payments;
  settings: ShopSettings;
  today(): string;
}
