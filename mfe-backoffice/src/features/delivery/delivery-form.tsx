import { updateDeliveryRules, type ManagedDelivery } from '@afiya/contracts/backoffice/delivery';
import { EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { Checkbox } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { Fields, Form } from '../../shared/forms/form';
import { SaveBar } from '../../shared/forms/save-bar';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Panel } from '../../shared/layout/panel';
import { FeeEntries, TextEntry, TickEntries, type Editing } from './delivery-controls';
import { deliveryBody, deliveryTexts, type DeliveryTexts } from './delivery-texts';
import { EmirateRules } from './emirate-rules';
import { HolidayList } from './holiday-list';

const DAYS = {
  mon: 'Monday',
  tue: 'Tuesday',
  wed: 'Wednesday',
  thu: 'Thursday',
  fri: 'Friday',
  sat: 'Saturday',
  sun: 'Sunday',
};
const PLACES = Object.fromEntries(EMIRATES.map((emirate) => [emirate, emirate]));

export function DeliveryForm({ stored }: { stored: ManagedDelivery }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [typed, setTyped] = useState<DeliveryTexts>({});
  const before = deliveryTexts(stored);
  const texts = { ...before, ...typed };

  const form = useForm(async () => {
    await api.call(updateDeliveryRules, {
      body: { ...deliveryBody(texts), version: stored.version },
    });
    await done('Delivery is saved');
    setTyped({});
  });
  const editing: Editing = {
    texts,
    form,
    set: (changes) => setTyped((all) => ({ ...all, ...changes })),
  };

  return (
    <Form state={form}>
      <Panel title="Standard delivery" aside="In AED, with VAT">
        <FeeEntries editing={editing} prefix="" way="Standard" />
        <Fields least={130}>
          <TextEntry editing={editing} name="days.min" label="Fewest days" inputMode="numeric" />
          <TextEntry editing={editing} name="days.max" label="Most days" inputMode="numeric" />
        </Fields>
        <TextEntry
          editing={editing}
          name="cutoff"
          label="Cut-off time"
          hint="Later orders count from the next working day"
          type="time"
          optional
        />
      </Panel>
      <EmirateRules editing={editing} />
      <Panel title="Days off" aside="Promised days skip these">
        <TickEntries editing={editing} name="days_off" label="No deliveries on" choices={DAYS} />
        <HolidayList editing={editing} />
      </Panel>
      <Panel title="Express" aside="With no emirate ticked, it is not offered">
        <TickEntries
          editing={editing}
          name="express.emirates"
          label="Express goes to"
          choices={PLACES}
        />
        <FeeEntries editing={editing} prefix="express_" way="Express" />
        <Fields least={130}>
          <TextEntry editing={editing} name="express.from" label="First order at" type="time" />
          <TextEntry editing={editing} name="express.until" label="Last order at" type="time" />
          <TextEntry
            editing={editing}
            name="express.hours"
            label="Hours to arrive"
            inputMode="numeric"
          />
        </Fields>
      </Panel>
      <Panel title="Store and pickup" aside="Times are the UAE's">
        <Checkbox
          label="Offer free store pickup"
          checked={Boolean(texts['pickup.offered'])}
          onChange={({ target }) => editing.set({ 'pickup.offered': target.checked ? 'on' : '' })}
          {...form.field('pickup.offered')}
        />
        <Fields least={130}>
          <TextEntry editing={editing} name="store.opens" label="Store opens at" type="time" />
          <TextEntry editing={editing} name="store.closes" label="Store closes at" type="time" />
          <TextEntry
            editing={editing}
            name="pickup.hours"
            label="Hours to prepare"
            inputMode="numeric"
          />
        </Fields>
        <TickEntries
          editing={editing}
          name="store.closed_on"
          label="Store is closed on"
          choices={DAYS}
        />
      </Panel>
      <SaveBar
        state={form}
        isDirty={Object.keys(typed).some((name) => texts[name] !== before[name])}
      />
    </Form>
  );
}
