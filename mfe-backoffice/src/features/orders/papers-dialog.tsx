import { INVOICES_PATH, MANIFEST_PATH } from '@afiya/contracts/backoffice/bulk-orders';
import { listCouriers } from '@afiya/contracts/backoffice/couriers';
import { useHost } from '@afiya/platform';
import { Dialog, Icon, Stack } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { packReferences } from '../../entities/order/reference-list';
import { pluralise } from '../../shared/formatting';
import { downloadIcon, printerIcon } from '../../shared/icons';
import { PAPERS } from '../../shared/layout/admin-sections';
import { PlainButtonLink } from '../../shared/layout/panel';
import { useQuote } from '../../shared/use-quote';

export function PapersDialog({
  references,
  onClose,
}: {
  references: string[];
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const { answer } = useQuote('all', (_, signal) => api.call(listCouriers, {}, { signal }));
  const packed = packReferences(references);
  const manifest = (courier = '') =>
    `${MANIFEST_PATH}?references=${packed}${courier && `&courier=${encodeURIComponent(courier)}`}`;
  const papers = [
    ['Pick list and slips', `${PAPERS}#${packed}`, printerIcon],
    ['Invoices', `${INVOICES_PATH}?references=${packed}`, downloadIcon],
    ...(answer?.data ?? []).map(({ name }) => [
      `Manifest for ${name}`,
      manifest(name),
      downloadIcon,
    ]),
    [answer?.data.length ? 'Manifest for any courier' : 'Manifest', manifest(), downloadIcon],
  ] as [label: string, href: string, icon: string][];
  return (
    <Dialog
      title={`Papers for ${pluralise(references.length, 'order')}`}
      onClose={onClose}
      width={420}
    >
      <Stack gap={8}>
        {papers.map(([label, href, icon]) => (
          // In a tab of its own, so that the selection stays.
          <PlainButtonLink
            key={href}
            href={href}
            target="_blank"
            variant="secondary"
            onClick={onClose}
          >
            <Icon path={icon} size={18} />
            {label}
          </PlainButtonLink>
        ))}
      </Stack>
    </Dialog>
  );
}
