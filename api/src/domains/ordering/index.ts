// Carts, codes, checkout, orders, invoices and subscriptions.
export {
  accountOrderingAs,
  buyersMatching,
  placedBeforeLatest,
  readBuyerOrders,
  type BuyerId,
} from './buyers/buyer-orders';
export { readBuyerTotals, readUsedAddresses, type BuyerTotals } from './buyers/buyer-totals';
export { readHeldUnits, readKnownBatches } from './batches/batch-orders';
export { fillBackorders, replaceOldUnits } from './batches/exchange-units';
export { holdOf, readHeldOrders, refuseHeld } from './batches/order-hold';
export { readBatchOrders, readOpenRecalls } from './recalls/recall-orders';
export { deleteCartsOf } from './carts/cart-ownership';
export { serveCarts } from './carts/carts';
export type { CartLine } from './carts/cart-tables';
export { isOpenCartOf, readLeftCart, restoreLines } from './carts/left-carts';
export { serveCheckout } from './checkout/checkout-routes';
export type { CheckoutListener, Subscribers } from './customers-port';
export { deliverySentences } from './delivery/delivery-sentences';
export { serveGifts } from './gifts/gift-routes';
export { titleOf } from './invoices/invoice-content';
export { createInvoices } from './invoices/invoices';
export { serveNewOrders } from './new-orders/new-order-routes';
export { postDocuments } from './ledger/post-documents';
export { issuedDocuments, orderSummaries, salesEntries, salesLines } from './ordering-views';
export { readOrderSources } from './orders/order-source';
export { readBestSellers } from './orders/best-sellers';
export { whyNoCash } from './orders/cash-ceiling';
export { readCashRushes } from './orders/cash-rushes';
export { mailboxOf } from './orders/mailbox';
export { countOrders } from './orders/order-counts';
export { readdressOrders, revokeBrowserTokens } from './orders/order-ownership';
export {
  readDeliveredOrders,
  readOrdersToReconcile,
  readPlacedOrders,
} from './orders/order-queries';
export { readQueue } from './orders/order-queues';
export { discountName } from './orders/order-sale';
export { changeOrder, findOrder, lockOrder, saveOrder } from './orders/order-store';
export type { OrderLine, OrderRow, PaymentProblem, RefundRow } from './orders/order-tables';
export type { CancelReason } from './orders/order-transitions';
export { createOrders, type Orders } from './orders/orders';
export { isStuck, refundable, refundsOf, saveRefund, waitingRefunds } from './orders/refunds';
export { withLease } from './orders/settlement-lease';
export type {
  Buyer,
  Cards,
  DescribePayment,
  Device,
  PaymentOptions,
  Payments,
  SavedCard,
} from './payments-port';
export { serveCoupons } from './promotions/coupon-routes';
export { addCoupon, removeDemoCoupons } from './promotions/coupons';
export { passCodesOn } from './promotions/follow-lists';
export { serveReorder } from './reorder/reorder-routes';
export { readFailedRenewals } from './subscriptions/failed-renewals';
export {
  countDueRenewals,
  countRunningSubscriptions,
  countSubscriptions,
} from './subscriptions/subscription-history';
export { serveSubscriptions } from './subscriptions/subscriptions';

export { serveOrderDesk } from './order-desk';
export { findOrders } from './orders/order-store';
export { findByTrackingNumber } from './fulfilment/parcels';
export type { Move } from './fulfilment/fulfilment';
export { statusInWords } from './orders/status-words';
export { linkDueOf } from './orders/order-money';
export { cashDueOf } from './orders/order-money';
export { findCourier } from './fulfilment/parcels';
export { unitsOf } from './orders/line-units';
export { paymentsOf } from './orders/order-money';
export { leftToRefund } from './orders/order-money';
export { forReader } from './orders/staff-answers';
export { withTopUp } from './orders/top-ups';
export { ownOrder } from './orders/own-order';
export { orderPagePath } from './orders/own-order';
export { isCalledOff } from './orders/order-transitions';
export { chargeOf } from './orders/order-money';
export { isTokenOf } from './orders/own-order';
export { receiveTopUp } from './orders/top-ups';
export { discardPastOrders } from './past/import-orders';
export { readDeliveredProducts } from './past/import-orders';
export { isInShop } from './orders/line-units';
export type { CouponRow } from './promotions/coupon-tables';
export { readOrdersAfter } from './past/import-orders';
export { readCodesAfter } from './promotions/import-codes';
export type { PastOrder } from './past/past-order';
export type { PastRow } from './past/import-orders';
export type { PastEdit } from './past/import-orders';
export { planPastOrders } from './past/import-orders';
export { addPastOrders } from './past/import-orders';
export { editPastOrders } from './past/import-orders';
export type { PastCode } from './promotions/import-codes';
export type { CodeEdit } from './promotions/import-codes';
export { planCodes } from './promotions/import-codes';
export { saveCodes } from './promotions/import-codes';
export { totalPastOrders } from './past/import-orders';
export { countImportedCodes } from './promotions/import-codes';
export { pastSales } from './past/past-sales';
export { hasPastOrders } from './past/past-sales';
