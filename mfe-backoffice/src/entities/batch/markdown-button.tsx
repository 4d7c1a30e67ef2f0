import { updateBatch, type ManagedBatch } from '@afiya/contracts/backoffice/batches';
import { toFils } from '@afiya/contracts/common/amounts';
import { useHost } from '@afiya/platform';
import { Button, formatAed, Notice, Text, TextField, type ButtonLook } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { shortDate } from '../../shared/formatting';
import { FormDialog } from '../../shared/forms/form';
import { useDialog } from '../../shared/forms/form-drafts';
import { missing, parseNumber, readPercent } from '../../shared/forms/number-parsing';
import { useDone, useForm } from '../../shared/forms/use-form';

function MarkdownDialog({ batch, onClose }: { batch: ManagedBatch; onClose(): void }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const { id, code, regular_price: regular, sale_price: sale, waits_for: earlier } = batch;
  const [typed, setTyped] = useState(`${batch.markdown_percent ?? ''}`);
  const percent = parseNumber(typed) ?? 0;
  const fils =
    regular && percent >= 1 && percent <= 99
      ? Math.max(1, Math.round((toFils(regular.amount) * (100 - percent)) / 100))
      : undefined;
  const price = fils && formatAed(fils / 100);
  const lowerSale =
    sale && fils && toFils(sale.amount) <= fils
      ? `Its sale price of ${formatAed(sale.amount)} is no higher, so shoppers get that while the sale lasts.`
      : undefined;
  const form = useForm(async () => {
    const field = 'markdown_percent';
    const off = readPercent(field, typed) ?? missing(field, 'Enter a percentage, such as 30');
    await api.call(updateBatch, { params: { id }, body: { markdown_percent: off } });
    const news = `Batch ${code} is ${off}% off${earlier ? `, once ${earlier} has gone` : ''}`;
    await done(lowerSale ? `The markdown is saved. ${lowerSale}` : news);
    onClose();
  });
  return (
    <FormDialog title={`Mark down batch ${code}`} state={form} submit="Mark down" onClose={onClose}>
      <Text>
        Shoppers of <bdi>{batch.name}</bdi> see the lower price with the short date,{' '}
        {shortDate(batch.expires_on)}. It ends by itself when this batch is gone.
        {earlier && ` It starts when batch ${earlier}, which expires sooner, has gone.`}
      </Text>
      <TextField
        label="Off the regular price (%)"
        hint={
          regular &&
          `${formatAed(regular.amount)}${price ? ` becomes ${price}` : ' is the regular price'}.`
        }
        inputMode="numeric"
        data-autofocus
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        {...form.field('markdown_percent')}
      />
      {lowerSale && <Notice tone="warning">{lowerSale}</Notice>}
    </FormDialog>
  );
}

export function MarkdownButton({
  batch,
  ...look
}: { batch: ManagedBatch } & ButtonLook): ReactNode {
  const [isOpen, setOpen] = useDialog(`markdown ${batch.id}`);
  const label = batch.markdown_percent ? 'Change markdown' : 'Mark down';
  return (
    <>
      <Button
        variant="secondary"
        size="sm"
        {...look}
        aria-label={`${label}: batch ${batch.code}`}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && <MarkdownDialog batch={batch} onClose={() => setOpen(false)} />}
    </>
  );
}
