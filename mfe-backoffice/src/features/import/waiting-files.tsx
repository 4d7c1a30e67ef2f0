import type { ImportFile } from '@afiya/contracts/backoffice/import-files';
import { Button, Notice, Row, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ImportProgress } from '../../entities/import/import-progress';
import { useImportUpload } from '../../entities/import/use-import-upload';
import { pluralise } from '../../shared/formatting';
import { Panel } from '../../shared/layout/panel';

/** Files that were chosen together, and the options that they share. They wait in this tab's memory. */
export interface Waiting {
  files: ImportFile[];
  choices: Record<string, string>;
}

interface Props {
  waiting: Waiting;
  /** Whether the file in view has been imported. */
  isDone: boolean;
  onChange(waiting: Waiting): void;
}

export function WaitingFiles({ waiting, isDone, onChange }: Props): ReactNode {
  const { percent, failure, send } = useImportUpload();
  const [next, ...others] = waiting.files;
  if (!next) return null;
  const goOn = () => onChange({ ...waiting, files: others });
  return (
    <Panel title={`${pluralise(waiting.files.length, 'file')} to go`} aside="Keep this tab open">
      <Text size="sm" tone="muted">
        Each is previewed in its turn: <bdi>{waiting.files.map(({ name }) => name).join(', ')}</bdi>
        .
      </Text>
      {failure && <Notice tone="danger">{failure}</Notice>}
      {percent !== null ? (
        <ImportProgress label="Sending the file" percent={percent} />
      ) : (
        <Row gap={8}>
          <Button
            variant={isDone ? 'primary' : 'secondary'}
            onClick={async () => (await send(next, waiting.choices)) && goOn()}
          >
            {isDone ? 'Next file' : 'Leave this one, and go to the next'}
          </Button>
          {failure && (
            <Button variant="quiet" onClick={goOn}>
              Drop {next.name}
            </Button>
          )}
        </Row>
      )}
    </Panel>
  );
}
