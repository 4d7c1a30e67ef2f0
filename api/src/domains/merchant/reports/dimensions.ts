import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { BreakdownName } from '@afiya/contracts/backoffice/report-names';
import { salesEntries as entries, salesLines as lines } from '../../ordering';
import { describePayment } from '../../payments';

/** A way to split the ledger. Every fils of it falls in exactly one row. */
export interface Dimension {
  counts: 'orders' | 'units';
  /** A query with the columns day, key, name, detail, count, total, vat and given. */
  facts: SQL;
  showsGivenAway?: boolean;
  nameOf?(key: string): string | undefined;
}

interface Row {
  key: SQLWrapper;
  name: SQLWrapper;
  detail?: SQLWrapper;
}

const FEES = sql`'Delivery and cash fees'`;
const BLANK = sql`''`;

const byOrder = ({ key, name, detail = BLANK }: Row): Dimension => ({
  counts: 'orders',
  facts: sql`select ${entries.day}, ${key}::text as key, ${name}::text as name, ${detail}::text as detail,
    ${entries.orders} as count, ${entries.total}, ${entries.vat}, ${entries.discount} as given from ${entries}`,
});

const unlessFee = (fee: SQL, goods: SQLWrapper) =>
  sql`case when ${lines.isFee} then ${fee} else ${goods} end`;

function lineFacts({ key, name, detail = BLANK }: Row, count: SQLWrapper, given: SQLWrapper): SQL {
  return sql`select ${lines.day}, ${unlessFee(sql`'fees'`, key)} as key, ${unlessFee(FEES, name)} as name,
    ${unlessFee(BLANK, detail)} as detail, ${count} as count, ${lines.total}, ${lines.vat}, ${given} as given from ${lines}`;
}

const byLine = (row: Row): Dimension => ({
  counts: 'units',
  facts: lineFacts(row, lines.units, sql`0`),
});

const named = (column: SQLWrapper, otherwise: string): Row => ({
  key: sql`('name:' || ${column})`,
  name: sql`coalesce(nullif(${column}, ''), ${otherwise}::text)`,
});

/**
 * A line's sales go to the promotion that set its price, or else to its Buy 1 Get 1, or else to its
 * sale price. What each of those gave away goes to its own row, as does a gift.
 */
function promotionFacts(): SQL {
  const {
    promotionId,
    promotionName,
    isOnOffer,
    offerId,
    offerName,
    reduction,
    freeWorth,
    giftWorth,
  } = lines;
  const price = {
    key: sql`coalesce('promotion:' || ${promotionId}, 'sale-price')`,
    name: sql`coalesce(nullif(${promotionName}, ''), 'Sale prices')`,
  };
  const offer = {
    key: sql`coalesce('promotion:' || ${offerId}, 'own-offer')`,
    name: sql`coalesce(nullif(${offerName}, ''), 'Buy 1 Get 1 set on products')`,
  };
  const gift = {
    key: sql`'gift:' || ${lines.variantId}`,
    name: sql`'Free gift: ' || ${lines.name}`,
  };
  const cause = (part: 'key' | 'name', none: SQL) => sql`case
    when ${promotionId} is not null then ${price[part]} when ${isOnOffer} then ${offer[part]}
    when ${lines.isReduced} then ${price[part]} else ${none} end`;
  const givenBy = ({ key, name }: Row, worth: SQLWrapper, count: SQL = sql`0`) =>
    sql`select ${lines.day}, ${key}, ${name}, '', ${count}, 0, 0, ${worth} from ${lines} where ${worth} <> 0`;
  const giftUnits = sql`sign(${giftWorth})::integer`;
  const sold = { key: cause('key', sql`'none'`), name: cause('name', sql`'No promotion'`) };
  return sql.join(
    [
      lineFacts(sold, sql`${lines.units} - ${giftUnits}`, sql`0::bigint`),
      givenBy(price, reduction),
      givenBy(offer, freeWorth),
      givenBy(gift, giftWorth, giftUnits),
    ],
    sql` union all `,
  );
}

const { code, channel, source, medium, campaign, isReturning } = entries;

const ofCode = (withCode: SQLWrapper, subscription: SQL, none: SQL) => sql`case
  when ${code} <> '' then ${withCode} when ${channel} in ('subscription', 'renewal') then ${subscription} else ${none} end`;

const ofSource = (staff: SQL, renewal: SQL, direct: SQL, tagged: SQL) => sql`case
  when ${channel} = 'staff' then ${staff} when ${channel} = 'renewal' then ${renewal}
  when ${source} || ${medium} || ${campaign} = '' then ${direct} else ${tagged} end`;

export const DIMENSIONS: Record<BreakdownName, Dimension> = {
  products: byLine({
    key: sql`coalesce('product:' || ${lines.productId}, 'name:' || ${lines.name})`,
    name: lines.name,
    detail: lines.brand,
  }),
  brands: byLine(named(lines.brand, 'No brand')),
  categories: byLine(named(lines.category, 'No category')),
  promotions: { counts: 'units', facts: promotionFacts(), showsGivenAway: true },
  emirates: byOrder(named(entries.emirate, 'Store pickup')),
  payments: {
    ...byOrder({ key: entries.provider, name: sql`('Provider ' || ${entries.provider})` }),
    nameOf: (provider) => describePayment(Number(provider))?.label,
  },
  codes: {
    ...byOrder({
      key: ofCode(sql`'code:' || ${code}`, sql`'subscriptions'`, sql`'none'`),
      name: ofCode(code, sql`'Subscriptions'`, sql`'No code'`),
    }),
    showsGivenAway: true,
  },
  sources: byOrder({
    key: ofSource(
      sql`'staff'`,
      sql`'renewal'`,
      sql`'direct'`,
      sql`'utm:' || array[${source}, ${medium}, ${campaign}]::text`,
    ),
    name: ofSource(
      sql`'Orders taken by staff'`,
      sql`'Subscription renewals'`,
      sql`'Direct or untagged'`,
      sql`coalesce(nullif(${source}, ''), '(no source)') || coalesce(' / ' || nullif(${medium}, ''), '')`,
    ),
    detail: campaign,
  }),
  customers: byOrder({
    key: sql`case when ${isReturning} then 'returning' else 'new' end`,
    name: sql`case when ${isReturning} then 'Returning customers' else 'New customers' end`,
  }),
};
