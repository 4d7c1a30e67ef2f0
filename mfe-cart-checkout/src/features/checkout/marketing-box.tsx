import { contactSchema } from '@afiya/contracts/cart-checkout/checkout';
import { noteCheckout } from '@afiya/contracts/cart-checkout/reminders';
import { useHost, useSettings } from '@afiya/platform';
import { Checkbox, Text } from '@afiya/shared-ui';
import { useEffect, useRef, type ReactNode } from 'react';
import type { CheckoutForm } from '../../entities/checkout-form/checkout-form';

const PAUSE_MS = 800;

/** Asks for consent. While the shop sends reminders, it also tells the API who is checking out. */
export function MarketingBox({
  form,
  cartUuid,
}: {
  form: CheckoutForm;
  cartUuid: string;
}): ReactNode {
  const { api } = useHost();
  const { consent_wording: wording, cart_reminders: sendsReminders } = useSettings();
  const isTicked = Boolean(form.values.marketing_consent);
  const typed = contactSchema.shape.email.safeParse(form.values.email).data;
  const told = useRef<{ email: string; marketing_consent: boolean }>(undefined);

  useEffect(() => {
    // A tick does not stand for an address that has been erased from the form.
    const email = typed ?? told.current?.email;
    if (!sendsReminders || !email) return;
    const contact = { email, marketing_consent: isTicked && email === typed };
    const tell = (): void => {
      told.current = contact;
      // Nothing depends on it: the order carries the tick itself.
      api.call(noteCheckout, { body: { cart_uuid: cartUuid, ...contact } }).catch(() => undefined);
    };
    // Taking a tick back does not wait, or leaving the page could lose it.
    if (told.current?.marketing_consent && !contact.marketing_consent) return tell();
    const timer = setTimeout(tell, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [api, sendsReminders, cartUuid, typed, isTicked]);

  return (
    wording && (
      <Checkbox
        name="marketing_consent"
        label={
          <Text as="span" size="sm">
            {wording}
          </Text>
        }
        checked={isTicked}
        onChange={({ target }) => form.set('marketing_consent', target.checked ? 'on' : '')}
      />
    )
  );
}
