import {
  importRunAnswer,
  MAX_IMPORT_MEGABYTES,
  uploadImport,
} from '@afiya/contracts/backoffice/imports';
import { ApiError } from '@afiya/platform';
import { Checkbox, Notice, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { FileDrop } from '../../shared/forms/file-drop';
import { useUpload } from '../../shared/forms/use-upload';
import { FAULT } from '../../shared/forms/use-form';
import { Panel } from '../../shared/layout/panel';
import { ImportProgress } from './import-progress';

export function ChooseFile(): ReactNode {
  const navigate = useNavigate();
  const upload = useUpload();
  const [addsVat, setAddsVat] = useState(false);
  const [copiesPictures, setCopiesPictures] = useState(true);
  const [percent, setPercent] = useState<number | null>(null);
  const [failure, setFailure] = useState('');

  async function send([file]: File[]): Promise<void> {
    if (!file) return;
    const query = new URLSearchParams({
      file_name: file.name,
      prices_exclude_vat: `${addsVat}`,
      no_images: `${!copiesPictures}`,
    });
    setFailure('');
    setPercent(0);
    try {
      const answer = await upload(`${uploadImport.path}?${query}`, file, {
        megabytes: MAX_IMPORT_MEGABYTES,
        onProgress: setPercent,
      });
      await navigate(`?run=${importRunAnswer.parse(answer).data.id}`);
    } catch (error) {
      setFailure(error instanceof ApiError ? error.message : FAULT);
    }
    setPercent(null);
  }

  return (
    <Panel title="Bring products in">
      <Text size="sm" tone="muted">
        Use the product export of Shopify or WooCommerce, or a sheet of SKUs with stock or prices.
        You see what would change before anything does.
      </Text>
      {failure && <Notice tone="danger">{failure}</Notice>}
      {percent === null ? (
        <>
          <Checkbox
            label="The file's prices leave out VAT: add 5%"
            checked={addsVat}
            onChange={({ target }) => setAddsVat(target.checked)}
          />
          <Checkbox
            label="Copy pictures from the old shop"
            checked={copiesPictures}
            onChange={({ target }) => setCopiesPictures(target.checked)}
          />
          <FileDrop
            label="Choose a file"
            hint={`CSV or Excel, up to ${MAX_IMPORT_MEGABYTES} MB`}
            accept=".csv,.tsv,.txt,.xlsx"
            onChoose={send}
          />
        </>
      ) : (
        <ImportProgress label="Sending the file" percent={percent} />
      )}
    </Panel>
  );
}
