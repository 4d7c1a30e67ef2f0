import { MAX_BATCH_CODE_LENGTH } from '@afiya/contracts/backoffice/batch-fields';
import { receiveBatch, type ManagedBatch } from '@afiya/contracts/backoffice/batches';
import { listAllProducts } from '@afiya/contracts/backoffice/products';
import { useHost } from '@afiya/platform';
import { Button, Row, Text, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { lineName } from '../../entities/order/line-editor';
import { formatCount, pluralise, shortDate } from '../../shared/formatting';
import { Finder, type Finding } from '../../shared/forms/finder';
import { Fields, FormDialog } from '../../shared/forms/form';
import { useStoredDraft } from '../../shared/forms/form-drafts';
import { fieldError, missing, readCount } from '../../shared/forms/number-parsing';
import { useEarlierTry } from '../../shared/forms/use-earlier-try';
import { useDone, useForm } from '../../shared/forms/use-form';

const PRODUCTS_FOUND = 5;

export interface Goods {
  id: number;
  name: string;
  stock: number | null;
}

interface Props {
  /** Without it, the dialog asks what has arrived. */
  goods?: Goods;
  /** Given to put stock that is there already in a batch: how much of it is undated. */
  undated?: number;
  onClose(): void;
}

function describe({ code, expires_on, state }: ManagedBatch, units: number): string {
  const offSale = state === 'too_old' ? '. It has too little shelf life to go on sale' : '';
  return `${pluralise(units, 'unit')} in batch ${code}, best before ${shortDate(expires_on)}${offSale}`;
}

export function ReceiveDialog({ goods: given, undated, onClose }: Props): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const earlierTry = useEarlierTry();
  const [goods, setGoods] = useState(given);
  useStoredDraft<Goods>('batch goods', () => (given ? undefined : goods), setGoods);

  const form = useForm(async ({ code = '', expires_on = '', quantity: typed, note }) => {
    if (!goods) throw fieldError('goods', 'Choose the product that has arrived');
    const quantity = readCount('quantity', typed) ?? missing('quantity', 'Enter a number of units');
    const attempt = `batch of ${goods.id}`;
    const earlier = await earlierTry(receiveBatch, attempt);
    if (earlier)
      throw fieldError(
        'quantity',
        `An earlier try went through, and batch ${earlier.data.code} has ${formatCount(earlier.data.quantity)}. Send this again only to add more`,
      );
    const body = { code, expires_on, quantity, note, from_undated: undated !== undefined };
    const { data } = await api.call(receiveBatch, { params: { id: goods.id }, body }, { attempt });
    await done(describe(data, quantity));
    onClose();
  });

  async function find(q: string, signal: AbortSignal): Promise<Finding[]> {
    const query = { q, per_page: PRODUCTS_FOUND };
    const { data } = await api.call(listAllProducts, { query }, { signal });
    return data.flatMap((product) =>
      product.variants.map(({ id, value, sku, stock }) => {
        const name = lineName(product.name, value);
        const detail = [product.brand, sku].filter(Boolean).join(' · ');
        function choose(): void {
          setGoods({ id, name, stock });
          form.clear();
        }
        return { key: id, name, detail, choose };
      }),
    );
  }

  const verb = undated === undefined ? 'Receive' : 'Assign';
  return (
    <FormDialog title={`${verb} a batch`} state={form} submit={verb} onClose={onClose}>
      {goods ? (
        <Row spread>
          <Text strong>
            <bdi>{goods.name}</bdi>
          </Text>
          {!given && (
            <Button type="button" variant="quiet" size="sm" onClick={() => setGoods(undefined)}>
              Change
            </Button>
          )}
        </Row>
      ) : (
        <Finder
          label="Product"
          placeholder="A name, a SKU or a barcode"
          verb="Choose"
          find={find}
        />
      )}
      {goods && (
        <>
          {goods.stock === null && (
            <Text size="sm" tone="muted">
              Its stock is not counted now. From this batch on it is, and only these units are for
              sale.
            </Text>
          )}
          <TextField
            label="Batch code"
            maxLength={MAX_BATCH_CODE_LENGTH}
            autoCapitalize="characters"
            autoFocus
            data-autofocus
            {...form.field('code')}
          />
          <Fields least={160}>
            <TextField
              label="Best before"
              hint="Like 03/2028 or 15 Mar 2028"
              maxLength={40}
              {...form.field('expires_on')}
            />
            <TextField
              label="Units"
              hint={
                undated === undefined
                  ? 'Added to the stock'
                  : `Of the ${formatCount(undated)} undated`
              }
              inputMode="numeric"
              defaultValue={undated}
              {...form.field('quantity')}
            />
          </Fields>
          <TextField
            label="Note (optional)"
            hint="Kept in the history, such as a supplier's delivery number."
            maxLength={200}
            {...form.field('note')}
          />
        </>
      )}
    </FormDialog>
  );
}
