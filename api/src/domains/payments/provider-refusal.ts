import { msg } from '@afiya/contracts/i18n/msg';
import { invalidField, Refusal } from '../../core/http/refusal';
import type { Wording } from '../../core/language/translator';
import type { ProviderFault } from './providers/payment-provider';
import type { KnownRefusal } from './providers/provider-descriptor';

function unavailable(message: Wording): Refusal {
  return new Refusal(424, 'provider_unavailable', message, { payment_provider: [message] });
}

/** What the shopper is told when a payment could not be opened. Only an outage is worth another try. */
export function refusalFor(fault: ProviderFault, subject: string, known: KnownRefusal[]): Refusal {
  const about =
    (message: string): Wording =>
    (t) =>
      t(message, { name: t(subject) });
  if (fault.isAboutKeys)
    return unavailable(
      about(
        msg(
          '{name} is unavailable at the moment. You have not been charged. Please choose another way to pay',
        ),
      ),
    );
  if (!fault.isRefusal)
    return unavailable(
      about(
        msg(
          '{name} is not responding. You have not been charged. Please try again or choose another way to pay',
        ),
      ),
    );
  const { field, message } = known.find(({ match }) => match.test(fault.reason)) ?? {
    field: 'payment_provider',
    message: about(
      msg(
        '{name} cannot be used for this order. You have not been charged. Please choose another way to pay',
      ),
    ),
  };
  return invalidField(field, message, 'payment_refused');
}
