import { Checkbox, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { ImportUpload } from '../../entities/import/import-upload';
import { Panel } from '../../shared/layout/panel';

export function ChooseFile(): ReactNode {
  const [addsVat, setAddsVat] = useState(false);
  const [copiesPictures, setCopiesPictures] = useState(true);
  return (
    <Panel title="Bring products in">
      <Text size="sm" tone="muted">
        Use the product export of Shopify or WooCommerce, or a sheet of SKUs with stock, prices or
        Arabic. You see what would change before anything does.
      </Text>
      <ImportUpload
        label="Choose a file"
        choices={{ prices_exclude_vat: `${addsVat}`, no_images: `${!copiesPictures}` }}
      >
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
      </ImportUpload>
    </Panel>
  );
}
