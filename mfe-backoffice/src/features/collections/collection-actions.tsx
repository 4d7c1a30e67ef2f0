import { deleteList, mergeList, type ManagedList } from '@afiya/contracts/backoffice/taxonomy';
import { LIST_NOUNS, type ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { LIST_PATHS } from '@afiya/contracts/catalog/paths';
import { useHost } from '@afiya/platform';
import { Button, SelectField, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { collectionsPath, type PlacedSummary } from '../../entities/collection/collection-kinds';
import { FormDialog } from '../../shared/forms/form';
import { fieldError } from '../../shared/forms/number-parsing';
import { useForm } from '../../shared/forms/use-form';
import { PlainButtonLink } from '../../shared/layout/panel';

interface Props {
  kind: ListKind;
  list: ManagedList;
  others: PlacedSummary[];
}

function MergeDialog({ kind, list, others, onClose }: Props & { onClose(): void }): ReactNode {
  const { api, toast } = useHost();
  const navigate = useNavigate();
  const form = useForm(async ({ into }) => {
    if (!into) throw fieldError('into', `Choose the ${LIST_NOUNS[kind]} that stays`);
    const { data } = await api.call(mergeList, {
      params: { kind, id: list.id },
      body: { into: Number(into) },
    });
    await navigate(collectionsPath(kind), { replace: true });
    toast.show({
      type: 'success',
      message: `${list.name} is now part of ${data.name}`,
      timeout: 4000,
    });
  });

  return (
    <FormDialog
      title={`Merge ${list.name}`}
      state={form}
      submit="Merge them"
      isDangerous
      onClose={onClose}
    >
      <SelectField label="Merge it into" defaultValue="" {...form.field('into')}>
        <option value="">Choose one</option>
        {[...others]
          .sort((a, b) => a.name.localeCompare(b.name, 'en'))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </SelectField>
      <Text size="sm">
        Its products move there, and its address leads there.
        {kind !== 'goals' &&
          ` So does whatever a later import files under ${list.name}. A promotion for either will cover both.`}{' '}
        This cannot be undone.
      </Text>
    </FormDialog>
  );
}

function DeleteDialog({ kind, list, onClose }: Props & { onClose(): void }): ReactNode {
  const { api, toast } = useHost();
  const navigate = useNavigate();
  const form = useForm(async () => {
    await api.call(deleteList, { params: { kind, id: list.id } });
    await navigate(collectionsPath(kind), { replace: true });
    toast.show({ type: 'success', message: `${list.name} is deleted`, timeout: 4000 });
  });

  return (
    <FormDialog
      title={`Delete ${list.name}?`}
      state={form}
      submit="Delete it"
      isDangerous
      onClose={onClose}
    >
      <Text>Its address will stop working. No product is deleted.</Text>
    </FormDialog>
  );
}

export function CollectionActions(props: Props): ReactNode {
  const { kind, list, others } = props;
  const [open, setOpen] = useState<'merge' | 'delete'>();
  const close = () => setOpen(undefined);

  return (
    <>
      <PlainButtonLink
        href={LIST_PATHS[kind](list.slug)}
        target="_blank"
        variant="secondary"
        size="sm"
      >
        View in the shop
      </PlainButtonLink>
      {others.length > 0 && (
        <Button variant="secondary" size="sm" onClick={() => setOpen('merge')}>
          Merge
        </Button>
      )}
      {(kind === 'goals' || list.product_count === 0) && (
        <Button variant="quiet" size="sm" onClick={() => setOpen('delete')}>
          Delete
        </Button>
      )}
      {open === 'merge' && <MergeDialog {...props} onClose={close} />}
      {open === 'delete' && <DeleteDialog {...props} onClose={close} />}
    </>
  );
}
