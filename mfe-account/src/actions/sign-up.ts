import { signUpForNews } from '@afiya/contracts/account/marketing';
import { isRefusal, type ActionArgs, type ActionResult } from '@afiya/platform';

/** Without scripts the page comes back at its top, far from the footer, so a toast says the outcome too. */
export async function action({ host, form }: ActionArgs): Promise<ActionResult> {
  try {
    const { message } = await host.api.call(signUpForNews, {
      body: { email: form.get('subscriber') ?? '' },
    });
    host.toast.show({ type: 'success', message, persistent: true });
    return undefined;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    host.toast.show({ type: 'danger', message: error.message });
    return { errors: { subscriber: error.message } };
  }
}
