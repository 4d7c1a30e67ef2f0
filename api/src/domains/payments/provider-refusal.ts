import { invalidField, Refusal } from '../../core/http/refusal';
import type { ProviderFault } from './providers/payment-provider';
import type { KnownRefusal } from './providers/provider-descriptor';

const OTHER_WAY = 'choose another way to pay';

function unavailable(message: string): Refusal {
  return new Refusal(424, 'provider_unavailable', message, { payment_provider: [message] });
}

/** What the shopper is told when a payment could not be opened. Only an outage is worth another try. */
export function refusalFor(fault: ProviderFault, subject: string, known: KnownRefusal[]): Refusal {
  if (fault.isAboutKeys)
    return unavailable(
      `${subject} is unavailable at the moment. You have not been charged. Please ${OTHER_WAY}`,
    );
  if (!fault.isRefusal)
    return unavailable(
      `${subject} is not responding. You have not been charged. Please try again or ${OTHER_WAY}`,
    );
  const { field, message } = known.find(({ match }) => match.test(fault.reason)) ?? {
    field: 'payment_provider',
    message: `${subject} cannot be used for this order. You have not been charged. Please ${OTHER_WAY}`,
  };
  return invalidField(field, message, 'payment_refused');
}
