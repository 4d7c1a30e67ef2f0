import { localePath } from '@afiya/contracts/i18n/locale';
import { ACTION_FIELD, feedbackSlice, type FormOutcome } from '@afiya/platform/host';
import type { FastifyInstance } from 'fastify';
import type { FormAnswer } from '../../composition/form-answer';
import { toastsSlice } from '../../toasts/toaster';
import { DATA_PATH } from '../data-paths';
import { changeCookies } from '../gateway/remote-cookies';
import type { Pages } from '../pages/answer-page';
import { setFlashToasts } from '../pages/flash-toasts';
import { locatePage } from '../pages/locate-page';
import type { ActionReport, PageRequest } from '../renderer/messages';
import type { Shell } from '../shell';
import { sendLeavingPage } from './leaving-page';
import { postForm } from './post-form';
import { readForms } from './read-form';

function withFeedback(
  page: PageRequest,
  feedback: FormOutcome['feedback'],
  { toasts, cookies }: ActionReport,
): PageRequest {
  const changed = Object.fromEntries(cookies.map(({ name, value }) => [name, value]));
  return {
    ...page,
    state: { ...page.state, [feedbackSlice.name]: feedback, [toastsSlice.name]: toasts },
    cookies: { ...page.cookies, ...changed },
    // The action may have changed what was true at that revision.
    revision: undefined,
  };
}

/** A form posts to the page that it is on. Posts from other sites are refused before they get here. */
export function serveForms(app: FastifyInstance, shell: Shell, pages: Pages): void {
  void app.register(async (scope) => {
    readForms(scope);
    scope.post('/*', async (request, reply) => {
      const form = request.body;
      const isForm = form instanceof URLSearchParams && form.has(ACTION_FIELD);
      if (!isForm || !/^\/(?![/\\])/.test(request.url)) return reply.callNotFound();

      const located = await locatePage(shell, reply);
      const { page, settings } = await pages.read(reply, located.url, located.revision);
      const report = await shell.gates.through('priority', reply, () =>
        postForm(shell, form, page, located.parts),
      );
      const { outcome, toasts } = report;
      changeCookies(shell, reply, report.cookies);

      if (request.headers.accept === 'application/json')
        return { outcome, toasts } satisfies FormAnswer;
      if (outcome.feedback) {
        const again = { page: withFeedback(page, outcome.feedback, report), settings };
        return pages.answer(reply.status(outcome.status), located, {
          ...again,
          isPlainGuest: false,
        });
      }
      setFlashToasts(reply, shell.config, toasts);
      const locale = DATA_PATH.test(outcome.location) ? 'en' : (page.locale ?? 'en');
      return outcome.location.startsWith('/')
        ? reply.redirect(localePath(locale, outcome.location), 303)
        : sendLeavingPage(reply, new URL(outcome.location), settings);
    });
  });
}
