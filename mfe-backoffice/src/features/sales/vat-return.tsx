import type { Sales } from '@afiya/contracts/backoffice/sales';
import type { ReactNode } from 'react';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Totals } from '../../shared/layout/totals';

export function VatReturn({ sales }: { sales: Sales }): ReactNode {
  const { standard_rated: standard, zero_rated: zero, vat, total } = sales;
  if (!standard || !zero) return null;
  return (
    <Panel title="For your VAT return">
      <Totals
        rows={[
          ['Standard-rated, before VAT', standard.amount, 'always'],
          ['VAT at 5%', vat.amount, 'always'],
          ['Zero-rated', zero.amount, 'always'],
          ['Total', total.amount, 'strong'],
        ]}
      />
      <MutedText>After credit notes. Delivery and cash fees are standard-rated.</MutedText>
    </Panel>
  );
}
