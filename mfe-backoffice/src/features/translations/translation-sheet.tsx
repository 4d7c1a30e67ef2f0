import { exportTranslations } from '@afiya/contracts/backoffice/translations';
import { Icon, Row, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ImportUpload } from '../../entities/import/import-upload';
import { downloadIcon } from '../../shared/icons';
import { Panel, PlainButtonLink } from '../../shared/layout/panel';

function Download({ query = '', children }: { query?: string; children: string }): ReactNode {
  return (
    <PlainButtonLink href={exportTranslations.path + query} download variant="secondary" size="sm">
      <Icon path={downloadIcon} size={16} />
      {children}
    </PlainButtonLink>
  );
}

export function TranslationSheet({ hasGaps }: { hasGaps: boolean }): ReactNode {
  return (
    <Panel title="Translate in a sheet">
      <Text size="sm" tone="muted">
        Fill in the columns that end in “(ar)”, and bring the sheet back. Shopify’s translation
        export works too. A blank cell changes nothing, and you see a preview first.
      </Text>
      <Row gap={8}>
        {hasGaps && <Download query="?only_missing=true">Download what is left</Download>}
        <Download>Download every text</Download>
      </Row>
      <ImportUpload label="Import a sheet" />
    </Panel>
  );
}
