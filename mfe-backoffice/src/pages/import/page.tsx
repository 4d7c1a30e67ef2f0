import { exportCatalogue } from '@afiya/contracts/backoffice/imports';
import type { PageProps } from '@afiya/platform';
import { Icon, Row, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ChooseFile } from '../../features/import/choose-file';
import { Run } from '../../features/import/import-run';
import { PictureCopies } from '../../features/import/picture-copies';
import { downloadIcon } from '../../shared/icons';
import { Panel, PlainButtonLink } from '../../shared/layout/panel';
import { Screen } from '../../features/screen/screen';
import type { loader } from './loader';

export function Page({ data: { run } }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen title="Import and export" back={{ to: '/admin/products', label: 'Products' }} narrow>
      {run ? (
        <Run key={run.id} loaded={run} />
      ) : (
        <>
          <ChooseFile />
          <Panel title="Take products out">
            <Text size="sm" tone="muted">
              The whole catalogue as one CSV file, which you can edit in a spreadsheet and import
              again.
            </Text>
            <Row>
              <PlainButtonLink href={exportCatalogue.path} download variant="secondary">
                <Icon path={downloadIcon} size={18} />
                Download the catalogue
              </PlainButtonLink>
            </Row>
          </Panel>
          <PictureCopies />
        </>
      )}
    </Screen>
  );
}
