import type { Core } from '../../core/core';
import type { ShopSettings } from '../../core/shop-settings';
import { serveOrderBatches } from './batches/order-batch-routes';
import { serveCashBlocks } from './cash/cash-blocks';
import { serveRemittances } from './cash/remittances';
import { serveCorrections } from './corrections/correction-routes';
import { serveCouriers } from './fulfilment/courier-routes';
import { serveStatuses } from './fulfilment/status-routes';
import type { Invoices } from './invoices/invoices';
import type { Orders } from './orders/orders';
import type { Payments } from './payments-port';
import { serveRecalls } from './recalls/recall-routes';
import { serveReturns } from './returns/return-routes';
import { serveStaffOrders } from './staff-orders/phone-order-routes';

/** Serves the day's work on orders: sending, couriers, cash, corrections, phone orders, returns and recalls. */
export function serveOrderDesk(
  core: Core,
  uses: { orders: Orders; invoices: Invoices; payments: Payments; settings: ShopSettings },
): void {
  serveStatuses(core, uses);
  serveCouriers(core);
  serveRemittances(core);
  serveCashBlocks(core);
  serveCorrections(core, uses);
  serveStaffOrders(core, uses);
  serveReturns(core, uses);
  serveOrderBatches(core, uses);
  serveRecalls(core, uses);
}
