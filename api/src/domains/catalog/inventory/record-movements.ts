import type { StockCauseKind } from '@afiya/contracts/backoffice/stock-causes';
import type { Db } from '../../../core/database/database';
import { insertRows } from '../saving/bulk-rows';
import { stockMovements } from './movement-tables';

export interface StockCause {
  kind: StockCauseKind;
  /** The order's. */
  reference?: string;
  /** Staff by `actorName`. Never a shopper's address, since the history outlasts their account. */
  actor: string;
  note?: string;
}

export type DatedCause = StockCause & { at: Date };

export type Movement = Pick<
  typeof stockMovements.$inferSelect,
  'variantId' | 'productId' | 'stockBefore' | 'stockAfter'
>;

/** Call it in the transaction that moves the stock, with the variants locked. */
export async function recordMovements(
  tx: Db,
  movements: Movement[],
  { kind, reference, actor, note, at }: DatedCause,
): Promise<void> {
  await insertRows(
    tx,
    stockMovements,
    movements
      .filter(({ stockBefore, stockAfter }) => stockBefore !== stockAfter)
      .map((movement) => ({ ...movement, cause: kind, reference, note, actor, at })),
  );
}
