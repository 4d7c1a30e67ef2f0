import { getImageCopies } from '@afiya/contracts/backoffice/imports';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { useHost } from '@afiya/platform';
import type { ReactNode } from 'react';
import { Panel } from '../../shared/layout/panel';
import { formatCount } from '../../shared/formatting';
import { ImportProgress } from '../../entities/import/import-progress';
import { ImportRemarks } from './import-remarks';
import { usePolled } from './use-polled';

export function PictureCopies(): ReactNode {
  const { api } = useHost();
  const copies = usePolled<EndpointAnswer<typeof getImageCopies> | null>(null, {
    ask: () => api.call(getImageCopies),
    isBusy: (answer) => answer?.waiting !== 0,
    everyMs: 1500,
  });
  if (!copies) return null;
  const { waiting, copied, failed, failures } = copies;
  return (
    <>
      {waiting > 0 && (
        <Panel title="Pictures" aside="You can leave this page">
          <ImportProgress
            label={`${formatCount(waiting)} still to copy`}
            percent={((copied + failed) / (copied + failed + waiting)) * 100}
          />
        </Panel>
      )}
      <ImportRemarks
        title="Pictures that were not copied"
        lines={failures.map(({ product, url, reason }) => `${product}: ${reason} (${url})`)}
      />
    </>
  );
}
