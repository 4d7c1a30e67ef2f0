import { followMarketingLink } from '@afiya/contracts/account/marketing';
import type { ActionArgs, ActionResult } from '@afiya/platform';

export async function action({ host, form }: ActionArgs): Promise<ActionResult> {
  await host.api.call(followMarketingLink, { body: { token: form.get('token') ?? '' } });
}
