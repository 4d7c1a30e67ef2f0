import { HISTORY_KINDS, historyExportPath } from '@afiya/contracts/backoffice/import-kinds';
import { exportCatalogue } from '@afiya/contracts/backoffice/imports';
import type { PageProps } from '@afiya/platform';
import { ButtonLink, Icon, Row, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { ChooseFile } from '../../features/import/choose-file';
import { Run } from '../../features/import/import-run';
import { PictureCopies } from '../../features/import/picture-copies';
import { WaitingFiles, type Waiting } from '../../features/import/waiting-files';
import { Screen } from '../../features/screen/screen';
import { downloadIcon } from '../../shared/icons';
import { Panel, PlainButtonLink } from '../../shared/layout/panel';
import type { loader } from './loader';

export function Page({ data: { run } }: PageProps<typeof loader>): ReactNode {
  const [waiting, setWaiting] = useState<Waiting>({ files: [], choices: {} });
  const lastCheck = (
    <ButtonLink to="/admin/products/import/last-check" variant="secondary" size="sm">
      Last check
    </ButtonLink>
  );
  return (
    <Screen
      actions={lastCheck}
      title="Import and export"
      back={{ to: '/admin/products', label: 'Products' }}
      narrow
    >
      {run ? (
        <Run
          key={run.id}
          loaded={run}
          after={(isDone) => (
            <WaitingFiles waiting={waiting} isDone={isDone} onChange={setWaiting} />
          )}
        />
      ) : (
        <>
          <ChooseFile onWaiting={setWaiting} />
          <Panel title="Take your shop out">
            <Text size="sm" tone="muted">
              Each is one CSV file, which an import reads back. You can edit the catalogue in a
              spreadsheet.
            </Text>
            <Row gap={8}>
              <PlainButtonLink href={exportCatalogue.path} download variant="secondary">
                <Icon path={downloadIcon} size={18} />
                Download the catalogue
              </PlainButtonLink>
              {HISTORY_KINDS.map((kind) => (
                <PlainButtonLink
                  key={kind}
                  href={historyExportPath(kind)}
                  download
                  variant="secondary"
                >
                  <Icon path={downloadIcon} size={18} />
                  {`Download ${kind}`}
                </PlainButtonLink>
              ))}
            </Row>
          </Panel>
          <PictureCopies />
        </>
      )}
    </Screen>
  );
}
