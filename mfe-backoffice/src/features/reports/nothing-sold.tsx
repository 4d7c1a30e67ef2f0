import { EmptyState } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { chartIcon } from '../../shared/icons';
import { Surface } from '../../shared/layout/panel';

export function NothingSold({ title = 'No sales to report' }: { title?: string }): ReactNode {
  return (
    <Surface>
      <EmptyState title={title} icon={chartIcon}>
        There were none in this period or the one before. Try a longer one.
      </EmptyState>
    </Surface>
  );
}
