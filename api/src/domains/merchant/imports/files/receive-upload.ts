import type { IncomingMessage } from 'node:http';
import { MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES } from '@afiya/contracts/backoffice/imports';
import { Refusal } from '../../../../core/http/refusal';
import type { ScratchFile } from './temporary-files';

const tooLarge = (): Refusal =>
  new Refusal(
    413,
    'too_large',
    `The file is larger than ${MAX_IMPORT_MEGABYTES} MB. Import it in parts`,
  );

/** Writes a request's body to the file. One that says it is too large is refused unread. */
export async function receiveUpload(request: IncomingMessage, file: ScratchFile): Promise<void> {
  try {
    if (Number(request.headers['content-length']) > MAX_IMPORT_BYTES) throw tooLarge();
    if (request.headers['content-type']?.startsWith('multipart/'))
      throw new Refusal(415, 'unsupported_type', 'Send the file itself as the body, not a form');
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      if (file.size + (chunk as Buffer).length > MAX_IMPORT_BYTES) throw tooLarge();
      file.append(chunk as Buffer);
    }
  } catch (error) {
    if (request.errored) throw new Refusal(400, 'bad_request', 'The upload broke off');
    request.resume();
    throw error;
  }
}
