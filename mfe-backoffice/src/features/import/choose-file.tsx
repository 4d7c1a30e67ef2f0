import { Checkbox, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { ImportUpload } from '../../entities/import/import-upload';
import { Panel } from '../../shared/layout/panel';
import type { Waiting } from './waiting-files';

export function ChooseFile({ onWaiting }: { onWaiting(waiting: Waiting): void }): ReactNode {
  const [addsVat, setAddsVat] = useState(false);
  const [copiesPictures, setCopiesPictures] = useState(true);
  const choices = { prices_exclude_vat: `${addsVat}`, no_images: `${!copiesPictures}` };
  return (
    <Panel title="Bring your shop in">
      <Text size="sm" tone="muted">
        Products from Shopify or WooCommerce, a sheet of stock, prices or Arabic, Shopify&apos;s
        customers, orders, discounts and redirects, or Judge.me&apos;s reviews. Choose several at
        once, in any order. You see what each would change before it does.
      </Text>
      <ImportUpload
        label="Choose a file"
        choices={choices}
        onWaiting={(files) => onWaiting({ files, choices })}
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
