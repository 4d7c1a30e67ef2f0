import type { RefusalBody } from '@afiya/contracts/common/refusal';
import { ApiError, isRefusal, useHost } from '@afiya/platform';
import { FAULT } from './form-problem';

interface Options {
  megabytes: number;
  onProgress?: (percent: number) => void;
}

/** Posts a file as it is. The host's client speaks only JSON, and `fetch` reports no progress. */
function upload(path: string, file: Blob, { megabytes, onProgress }: Options): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (file.size > megabytes * 1024 * 1024) {
      const message = `This file is larger than ${megabytes} MB`;
      return reject(new ApiError(413, { code: 'too_large', message }));
    }
    const request = new XMLHttpRequest();
    request.open('POST', path);
    request.responseType = 'json';
    request.setRequestHeader('content-type', 'application/octet-stream');
    request.upload.onprogress = ({ loaded, total }) => onProgress?.((loaded / total) * 100);
    request.onerror = () => {
      const message = 'The file did not reach the shop. Check your connection and try again';
      reject(new ApiError(0, { code: 'unreachable', message }));
    };
    request.onload = () => {
      const refusal = {
        code: 'failed',
        message: FAULT,
        ...(request.response as Partial<RefusalBody>),
      };
      if (request.status < 300) resolve(request.response);
      else reject(new ApiError(request.status, refusal));
    };
    request.send(file);
  });
}

export function useUpload(): typeof upload {
  const { session } = useHost();
  return (...request) =>
    upload(...request).catch(async (error: unknown) => {
      // As the host's client does, so that a lapsed session leads to the sign-in page.
      if (isRefusal(error) && error.status === 401) await session.refresh();
      throw error;
    });
}
