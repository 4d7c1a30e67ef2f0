import { ApiError } from '@afiya/platform';
import { msg } from '@afiya/shared-ui';
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import { languageOfRequest } from '../languages';

const MAX_KB = 64;
const MAX_FIELDS = 200;

const tooLarge = (request: FastifyRequest, limit: 'size' | 'fields'): ApiError => {
  const { t } = languageOfRequest(request);
  const message =
    limit === 'size'
      ? t('A form can hold at most {size} kB. Please go back and shorten it.', { size: MAX_KB })
      : t('A form can hold at most {count} fields. Please go back and shorten it.', {
          count: MAX_FIELDS,
        });
  return new ApiError(413, { code: 'form_too_large', message });
};

/** Makes a posted form the request's body, as `URLSearchParams`. Any other body is left unread. */
export function readForms(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string', bodyLimit: MAX_KB * 1024 },
    (request, text, done) => {
      const form = new URLSearchParams(String(text));
      done(form.size > MAX_FIELDS ? tooLarge(request, 'fields') : null, form);
    },
  );
  scope.addContentTypeParser('multipart/form-data', (_request, _payload, done) =>
    done(new ApiError(415, { code: 'form_with_files', message: msg('A form cannot send files.') })),
  );
  scope.addContentTypeParser('*', (_request, _payload, done) => done(null));
  scope.setErrorHandler((error: FastifyError, request) => {
    throw error.code === 'FST_ERR_CTP_BODY_TOO_LARGE' ? tooLarge(request, 'size') : error;
  });
}
