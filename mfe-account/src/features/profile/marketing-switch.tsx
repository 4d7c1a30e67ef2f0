import { setMyConsent } from '@afiya/contracts/account/marketing';
import { isRefusal, useHost, useSettings } from '@afiya/platform';
import { Checkbox, t, useHydrated } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { SOMETHING_WENT_WRONG } from '../../shared/forms/use-form';
import { Panel } from '../../shared/layout/panel';

export function MarketingSwitch({
  isOn,
  isConfirmed,
}: {
  isOn: boolean;
  isConfirmed: boolean;
}): ReactNode {
  const { api, toast } = useHost();
  const { revalidate } = useRevalidator();
  const wording = useSettings().consent_wording;
  const isHydrated = useHydrated();
  const [saving, setSaving] = useState<boolean>();
  const [error, setError] = useState<string>();
  if (!wording) return null;

  async function save(subscribed: boolean): Promise<void> {
    if (saving !== undefined) return;
    setSaving(subscribed);
    setError(undefined);
    try {
      await api.call(setMyConsent, { body: { subscribed } });
      await revalidate();
      toast.show({ type: 'success', message: t('Your choice has been saved') });
    } catch (failure) {
      setError(isRefusal(failure) ? failure.message : SOMETHING_WENT_WRONG);
    }
    setSaving(undefined);
  }

  return (
    <Panel title={t('Offers and news')}>
      <Checkbox
        role="switch"
        label={wording}
        hint={
          isConfirmed
            ? t('You will still get emails about your orders and your account.')
            : t('If this address has unsubscribed before, we first send it a link to confirm.')
        }
        error={error}
        checked={saving ?? isOn}
        disabled={!isHydrated}
        onChange={({ target }) => void save(target.checked)}
      />
    </Panel>
  );
}
