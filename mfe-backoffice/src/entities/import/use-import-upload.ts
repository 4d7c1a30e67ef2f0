import {
  arrangeImport,
  ImportFileError,
  type ImportFile,
} from '@afiya/contracts/backoffice/import-files';
import {
  identifyImport,
  importKindAnswer,
  importRunAnswer,
  MAX_IMPORT_MEGABYTES,
  uploadImport,
} from '@afiya/contracts/backoffice/imports';
import { ApiError } from '@afiya/platform';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { FAULT } from '../../shared/forms/form-problem';
import { useUpload } from '../../shared/forms/use-upload';

export interface ImportUploading {
  /** Null unless a file is on its way. */
  percent: number | null;
  failure: string;
  /** Sends the first of the files, in the order to import them, and leads to its preview. Answers with the others. */
  start(files: ImportFile[], choices?: Record<string, string>): Promise<ImportFile[] | undefined>;
  /** The same for a file whose turn has come. Answers whether it arrived. */
  send(file: ImportFile, choices?: Record<string, string>): Promise<boolean>;
}

export function useImportUpload(): ImportUploading {
  const navigate = useNavigate();
  const upload = useUpload();
  const [percent, setPercent] = useState<number | null>(null);
  const [failure, setFailure] = useState('');
  const post = (path: string, { content }: ImportFile) =>
    upload(path, content, { megabytes: MAX_IMPORT_MEGABYTES, onProgress: setPercent });

  async function attempt<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    setFailure('');
    setPercent(0);
    try {
      return await work();
    } catch (error) {
      setFailure(
        error instanceof ApiError || error instanceof ImportFileError ? error.message : FAULT,
      );
    } finally {
      setPercent(null);
    }
  }

  async function preview(file: ImportFile, choices?: Record<string, string>): Promise<true> {
    const answer = await post(
      `${uploadImport.path}?${new URLSearchParams({ file_name: file.name.slice(-255), ...choices })}`,
      file,
    );
    await navigate(`/admin/products/import?run=${importRunAnswer.parse(answer).data.id}`);
    return true;
  }

  return {
    percent,
    failure,
    send: async (file, choices) => Boolean(await attempt(() => preview(file, choices))),
    start: (files, choices) =>
      attempt(async () => {
        const [first, ...others] = await arrangeImport(
          files,
          async (file) => importKindAnswer.parse(await post(identifyImport.path, file)).kind,
        );
        if (first) await preview(first, choices);
        return others;
      }),
  };
}
