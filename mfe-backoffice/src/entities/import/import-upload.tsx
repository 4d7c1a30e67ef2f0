import type { ImportFile } from '@afiya/contracts/backoffice/import-files';
import { MAX_IMPORT_MEGABYTES } from '@afiya/contracts/backoffice/imports';
import { Notice } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { FileDrop } from '../../shared/forms/file-drop';
import { ImportProgress } from './import-progress';
import { useImportUpload } from './use-import-upload';

interface Props {
  label: string;
  /** The import's options, and the controls that set them. */
  choices?: Record<string, string>;
  children?: ReactNode;
  /** With it, several files can be chosen. It gets those that wait while the first is previewed. */
  onWaiting?(files: ImportFile[]): void;
}

/** Sends a file, and leads to its preview. */
export function ImportUpload({ label, choices, children, onWaiting }: Props): ReactNode {
  const { percent, failure, start } = useImportUpload();

  async function choose(files: File[]): Promise<void> {
    const waiting = await start(
      files.map((content) => ({ name: content.name, content })),
      choices,
    );
    if (waiting) onWaiting?.(waiting);
  }

  if (percent !== null) return <ImportProgress label="Sending the file" percent={percent} />;
  return (
    <>
      {failure && <Notice tone="danger">{failure}</Notice>}
      {children}
      <FileDrop
        label={label}
        hint={`CSV${onWaiting ? ', Excel or zip' : ' or Excel'}, up to ${MAX_IMPORT_MEGABYTES} MB`}
        accept={`.csv,.tsv,.txt,.xlsx${onWaiting ? ',.zip' : ''}`}
        multiple={Boolean(onWaiting)}
        onChoose={choose}
      />
    </>
  );
}
