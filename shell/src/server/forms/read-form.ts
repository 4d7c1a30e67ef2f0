import { ApiError } from '@afiya/platform';
import type { FastifyError, FastifyInstance } from 'fastify';

const MAX_KB = 64;
const MAX_FIELDS = 200;

const tooLarge = (limit: string): ApiError =>
  new ApiError(413, {
    code: 'form_too_large',
    message: `A form can hold at most ${limit}. Please go back and shorten it.`,
  });

/** Makes a posted form the request's body, as `URLSearchParams`. Any other body is left unread. */
export function readForms(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string', bodyLimit: MAX_KB * 1024 },
    (_request, text, done) => {
      const form = new URLSearchParams(String(text));
      done(form.size > MAX_FIELDS ? tooLarge(`${MAX_FIELDS} fields`) : null, form);
    },
  );
  scope.addContentTypeParser('multipart/form-data', (_request, _payload, done) =>
    done(new ApiError(415, { code: 'form_with_files', message: 'A form cannot send files.' })),
  );
  scope.addContentTypeParser('*', (_request, _payload, done) => done(null));
  scope.setErrorHandler((error: FastifyError) => {
    throw error.code === 'FST_ERR_CTP_BODY_TOO_LARGE' ? tooLarge(`${MAX_KB} kB`) : error;
  });
}
