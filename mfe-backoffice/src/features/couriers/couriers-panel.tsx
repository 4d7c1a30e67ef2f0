import { TRACKING_PLACEHOLDER, USUAL_COLUMNS } from '@afiya/contracts/backoffice/courier-fields';
import {
  addCourier,
  removeCourier,
  updateCourier,
  type Courier,
} from '@afiya/contracts/backoffice/couriers';
import { useHost } from '@afiya/platform';
import { Button, Row, Text, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { FormDialog } from '../../shared/forms/form';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Inset, MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows, SplitRow } from '../../shared/lists/list';
import { EditButton } from '../../shared/lists/row-buttons';
import { ManifestColumns } from './manifest-columns';

function CourierDialog({ courier, onClose }: { courier?: Courier; onClose(): void }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [columns, setColumns] = useState(courier?.columns ?? USUAL_COLUMNS);
  const form = useForm(async ({ name = '', link_pattern }) => {
    const body = { name, link_pattern, columns };
    await (courier
      ? api.call(updateCourier, { params: { id: courier.id }, body })
      : api.call(addCourier, { body }, { attempt: 'add a courier' }));
    await done(`${name} is saved`);
    onClose();
  });
  return (
    <FormDialog
      title={courier ? `Edit ${courier.name}` : 'New courier'}
      state={form}
      submit="Save"
      onClose={onClose}
    >
      <TextField
        label="Name"
        hint="A company, or one of your own drivers. Shoppers see it"
        maxLength={80}
        defaultValue={courier?.name}
        {...form.field('name')}
      />
      <TextField
        label="Tracking link (optional)"
        hint={`The address of a parcel on its site, with ${TRACKING_PLACEHOLDER} for the number`}
        placeholder={`https://example.com/track?number=${TRACKING_PLACEHOLDER}`}
        inputMode="url"
        defaultValue={courier?.link_pattern}
        {...form.field('link_pattern')}
      />
      <ManifestColumns columns={columns} onChange={setColumns} form={form} />
    </FormDialog>
  );
}

export function CouriersPanel({ couriers }: { couriers: Courier[] }): ReactNode {
  const [edited, setEdited] = useState<Courier | 'new' | null>(null);
  return (
    <Panel
      title="Your couriers"
      aside={
        <Button size="sm" onClick={() => setEdited('new')}>
          Add a courier
        </Button>
      }
      flush
    >
      {couriers.length === 0 ? (
        <Inset>
          <MutedText>
            None yet. List a courier, and its parcels get a tracking link and its manifest your
            columns.
          </MutedText>
        </Inset>
      ) : (
        <Rows>
          {couriers.map((courier) => {
            const { id, name, link_pattern: link } = courier;
            return (
              <SplitRow key={id}>
                <Lines>
                  <Text strong dir="auto">
                    {name}
                  </Text>
                  <MutedText>{link || 'No tracking link'}</MutedText>
                </Lines>
                <Row gap={4}>
                  <EditButton name={name} onClick={() => setEdited(courier)} />
                  <ActionButton
                    variant="quiet"
                    aria-label={`Remove ${name}`}
                    act={(api) => api.call(removeCourier, { params: { id } })}
                    done={`${name} is off the list`}
                    ask={{
                      title: `Remove ${name}?`,
                      text: 'Its orders keep their tracking, and any cash that it owes stays owed.',
                      confirm: 'Remove',
                    }}
                  >
                    Remove
                  </ActionButton>
                </Row>
              </SplitRow>
            );
          })}
        </Rows>
      )}
      {edited && (
        <CourierDialog
          courier={edited === 'new' ? undefined : edited}
          onClose={() => setEdited(null)}
        />
      )}
    </Panel>
  );
}
