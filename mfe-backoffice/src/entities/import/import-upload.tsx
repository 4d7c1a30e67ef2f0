import {
  importRunAnswer,
  MAX_IMPORT_MEGABYTES,
  uploadImport,
} from '@afiya/contracts/backoffice/imports';
import { ApiError } from '@afiya/platform';
import { Notice } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { FileDrop } from '../../shared/forms/file-drop';
import { FAULT } from '../../shared/forms/use-form';
import { useUpload } from '../../shared/forms/use-upload';
import { ImportProgress } from './import-progress';

interface Props {
  label: string;
  /** The import's options, and the controls that set them. */
  choices?: Record<string, string>;
  children?: ReactNode;
}

/** Sends a file, and leads to its preview. */
export function ImportUpload({ label, choices, children }: Props): ReactNode {
  const navigate = useNavigate();
  const upload = useUpload();
  const [percent, setPercent] = useState<number | null>(null);
  const [failure, setFailure] = useState('');

  async function send([file]: File[]): Promise<void> {
    if (!file) return;
    const query = new URLSearchParams({ file_name: file.name, ...choices });
    setFailure('');
    setPercent(0);
    try {
      const answer = await upload(`${uploadImport.path}?${query}`, file, {
        megabytes: MAX_IMPORT_MEGABYTES,
        onProgress: setPercent,
      });
      await navigate(`/admin/products/import?run=${importRunAnswer.parse(answer).data.id}`);
    } catch (error) {
      setFailure(error instanceof ApiError ? error.message : FAULT);
    }
    setPercent(null);
  }

  if (percent !== null) return <ImportProgress label="Sending the file" percent={percent} />;
  return (
    <>
      {failure && <Notice tone="danger">{failure}</Notice>}
      {children}
      <FileDrop
        label={label}
        hint={`CSV or Excel, up to ${MAX_IMPORT_MEGABYTES} MB`}
        accept=".csv,.tsv,.txt,.xlsx"
        onChoose={send}
      />
    </>
  );
}
