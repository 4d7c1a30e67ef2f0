// What a code asks of the person who uses it.
import { and, eq, isNotNull, ne, notInArray, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { hasMailbox } from '../orders/mailbox';
import { orders, type OrderRow } from '../orders/order-tables';
import { coupons, singleUseCodes, type CouponRow } from './coupon-tables';
import type { CodeRefusal, CustomerLimit } from './coupon-terms';
import { findCode } from './coupons';

/** Any one of these makes an order theirs. */
export interface Customer {
  customerId: number | null;
  email?: string;
  phoneNumber?: string;
}

export const hasCustomerLimit = (coupon: CouponRow): boolean =>
  coupon.firstOrderOnly || coupon.maxUsesPerCustomer !== null;

/** Names the condition, and not which detail matched, what was ordered, or whether there is an account. */
export function limitRefusal(limit: CustomerLimit, code: string): CodeRefusal {
  return {
    code: limit,
    message: (t) =>
      limit === 'coupon_first_order'
        ? t('The code {code} is for a first order only', { code })
        : t('The code {code} has a limit for each customer, and this order would pass it', {
            code,
          }),
  };
}

export class CustomerRefusal extends Refusal {
  constructor(
    readonly limit: CustomerLimit,
    readonly couponCode: string,
  ) {
    const { message } = limitRefusal(limit, couponCode);
    super(422, limit, message, { discount: [message] });
  }
}

function standingOrders({ customerId, email = '', phoneNumber }: Customer, except: string | null) {
  return and(
    or(
      customerId === null ? undefined : eq(orders.customerId, customerId),
      hasMailbox(orders.email, email),
      phoneNumber ? eq(orders.phoneNumber, phoneNumber) : undefined,
    ),
    notInArray(orders.status, ['cancelled', 'returned']),
    except ? ne(orders.reference, except) : undefined,
  );
}

/** Whether an order has one of these codes, or a single-use code of one of these batches. */
const hasCodeWhere = (condition: SQL): SQL => sql`(
  exists (select from ${coupons} where ${coupons.code} = ${orders.couponCode} and ${condition})
  or exists (select from ${singleUseCodes} join ${coupons} on ${coupons.id} = ${singleUseCodes.batchId}
    where ${singleUseCodes.code} = ${orders.couponCode} and ${condition}))`;

/**
 * The one place that decides what a first order is. An unpaid attempt counts only while it holds a
 * first-order code, or two of them could be paid for side by side.
 */
async function hasOrdered(db: Db, customer: Customer, except: string | null): Promise<boolean> {
  const counts = or(isNotNull(orders.placedAt), hasCodeWhere(eq(coupons.firstOrderOnly, true)));
  const found = await db
    .select({ id: orders.id })
    .from(orders)
    .where(and(standingOrders(customer, except), counts))
    .limit(1);
  return found.length > 0;
}

/** `except` is the reference of the cart's own unpaid order. */
export async function limitReached(
  db: Db,
  coupon: CouponRow,
  customer: Customer,
  except: string | null = null,
): Promise<CustomerLimit | null> {
  if (coupon.firstOrderOnly && (await hasOrdered(db, customer, except)))
    return 'coupon_first_order';
  if (coupon.maxUsesPerCustomer === null) return null;
  const uses = await db.$count(
    orders,
    and(standingOrders(customer, except), hasCodeWhere(eq(coupons.id, coupon.id))),
  );
  return uses >= coupon.maxUsesPerCustomer ? 'coupon_customer_limit' : null;
}

/** Call it once the code's use is taken: that lock puts the orders of one code in line. */
export async function checkCustomerLimits(
  tx: Db,
  order: Customer & Pick<OrderRow, 'couponCode'>,
): Promise<void> {
  const coupon = order.couponCode ? await findCode(tx, order.couponCode) : null;
  if (!coupon) return;
  // Two first orders can come with different codes.
  if (coupon.firstOrderOnly)
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('afiya first orders'))`);
  const limit = await limitReached(tx, coupon, order);
  if (limit) throw new CustomerRefusal(limit, coupon.code);
}
