import type { SheetRow } from '@afiya/contracts/backoffice/batch-fields';
import { ApiError } from '@afiya/platform';
import { useState } from 'react';
import { FAULT } from '../../shared/forms/form-problem';
import { useUpload } from '../../shared/forms/use-upload';

export interface Sheet {
  reading?: { file: File; rows: SheetRow[]; isApplied: boolean };
  isBusy?: boolean;
  failure?: string;
  preview(file: File, query?: Record<string, string>): void;
  /** Sends the previewed file again, for real. */
  apply(): void;
}

/** A sheet that is previewed and then taken, each within one call. */
export function useSheet(path: string, megabytes: number): Sheet {
  const upload = useUpload();
  const [reading, setReading] = useState<Sheet['reading'] & { query: Record<string, string> }>();
  const [state, setState] = useState<Pick<Sheet, 'isBusy' | 'failure'>>({});

  async function send(file: File, query: Record<string, string>, isApplied: boolean) {
    setState({ isBusy: true });
    const search = new URLSearchParams({ ...query, dry_run: `${!isApplied}` });
    try {
      const { data } = (await upload(`${path}?${search}`, file, { megabytes })) as {
        data: SheetRow[];
      };
      setReading({ file, query, rows: data, isApplied });
      setState({});
    } catch (error) {
      if (!isApplied) setReading(undefined);
      setState({ failure: error instanceof ApiError ? error.message : FAULT });
    }
  }

  return {
    ...state,
    reading,
    preview: (file, query = {}) => void send(file, query, false),
    apply() {
      if (reading && !state.isBusy) void send(reading.file, reading.query, true);
    },
  };
}
