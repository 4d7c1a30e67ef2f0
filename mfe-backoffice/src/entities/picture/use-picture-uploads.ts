import { MAX_PICTURE_MEGABYTES } from '@afiya/contracts/backoffice/limits';
import { uploadPicture } from '@afiya/contracts/backoffice/products';
import { ApiError } from '@afiya/platform';
import { useRef, useState } from 'react';
import { useUpload } from '../../shared/forms/use-upload';

export interface PictureUploads {
  readonly waiting: number;
  readonly failures: string[];
  add(files: File[]): void;
  /** Resolves once no picture is on its way, and rejects if one that was did not arrive. */
  finish(): Promise<void>;
}

const NOT_SAVED =
  'Nothing is saved yet, because a picture did not upload. Add it again, or save without it.';

export function usePictureUploads(onArrived: (url: string) => void): PictureUploads {
  const upload = useUpload();
  const [waiting, setWaiting] = useState(0);
  const [failures, setFailures] = useState<string[]>([]);
  const queue = useRef({ last: Promise.resolve(), failed: 0 });

  async function send(file: File): Promise<void> {
    try {
      const answer = await upload(uploadPicture.path, file, { megabytes: MAX_PICTURE_MEGABYTES });
      onArrived((answer as { url: string }).url);
    } catch (error) {
      queue.current.failed += 1;
      setFailures((all) => [...all, `${file.name}: ${(error as Error).message}`]);
    }
    setWaiting((count) => count - 1);
  }

  return {
    waiting,
    failures,
    add(files) {
      setFailures([]);
      setWaiting((count) => count + files.length);
      for (const file of files) queue.current.last = queue.current.last.then(() => send(file));
    },
    async finish() {
      const { failed } = queue.current;
      // More may be added while these are awaited.
      for (let awaited; awaited !== queue.current.last;) await (awaited = queue.current.last);
      if (queue.current.failed > failed)
        throw new ApiError(422, { code: 'upload_failed', message: NOT_SAVED });
    },
  };
}
