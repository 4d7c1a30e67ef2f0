import { reviseImportRun, type ImportRun } from '@afiya/contracts/backoffice/imports';
import { isRefusal, useHost } from '@afiya/platform';
import { Checkbox, Notice } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { pluralise } from '../../shared/formatting';
import { MutedText } from '../../shared/layout/panel';

const PREVIEWING = ['reading', 'checking', 'ready'];

/** It stays while the preview is made again, so that the keyboard keeps its place. */
export function TaxChoice({ run: { id, status, report } }: { run: ImportRun }): ReactNode {
  const { api } = useHost();
  const { revalidate } = useRevalidator();
  const [known, setKnown] = useState(report?.tax_columns);
  const [asked, setAsked] = useState<boolean>();
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState('');
  const columns = report?.tax_columns ?? known;
  if (columns !== known) setKnown(columns);
  if (!columns || !PREVIEWING.includes(status)) return null;
  const isBusy = isSending || status !== 'ready';

  async function choose(follows: boolean): Promise<void> {
    if (isBusy) return;
    setAsked(follows);
    setSending(true);
    setFailure('');
    try {
      await api.call(reviseImportRun, { params: { id }, body: { follow_tax_columns: follows } });
    } catch (error) {
      setFailure(isRefusal(error) ? error.message : 'The shop did not answer. Try again');
    }
    await revalidate();
    setSending(false);
  }

  return (
    <div>
      <Checkbox
        label="Follow the file's tax columns"
        checked={(isBusy ? asked : undefined) ?? report?.tax_columns?.followed ?? false}
        aria-disabled={isBusy}
        onChange={({ target }) => void choose(target.checked)}
      />
      <MutedText as="p">
        They give {pluralise(columns.products, 'product')} another rate of VAT. Such columns are
        often wrong, so follow them only if you have checked yours.
      </MutedText>
      {failure && <Notice tone="danger">{failure}</Notice>}
    </div>
  );
}
