import {
  getMailingContact,
  type MailingContactDetail,
} from '@afiya/contracts/backoffice/mailing-list';
import type { LoaderArgs } from '@afiya/platform';
import { MAILING_LIST } from '../../shared/layout/admin-sections';
import { redirectIfMissing } from '../../shared/redirect-if-missing';

export async function loader({ host, params, signal }: LoaderArgs): Promise<MailingContactDetail> {
  const { data } = await host.api
    .call(getMailingContact, { params: { id: Number(params.id) } }, { signal })
    .catch(redirectIfMissing(MAILING_LIST, host, 'That address is not on the list'));
  return data;
}
