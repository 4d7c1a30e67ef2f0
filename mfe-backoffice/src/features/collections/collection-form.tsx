import {
  createList,
  getManagedList,
  updateList,
  type ManagedList,
} from '@afiya/contracts/backoffice/taxonomy';
import { LIST_NOUNS, type ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { MAX_CATEGORY_DEPTH } from '@afiya/contracts/catalog/listing';
import { ApiError, isRefusal, useHost } from '@afiya/platform';
import { Checkbox, SelectField, TextArea, TextField } from '@afiya/shared-ui';
import { useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { collectionsPath, type PlacedSummary } from '../../entities/collection/collection-kinds';
import { usePictureUploads } from '../../entities/picture/use-picture-uploads';
import { IN_ARABIC } from '../../shared/arabic';
import { Fields, Form } from '../../shared/forms/form';
import { useStoredDraft } from '../../shared/forms/form-drafts';
import { SaveBar } from '../../shared/forms/save-bar';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Columns, MutedText, Panel, PanelColumn } from '../../shared/layout/panel';
import { ChosenProducts } from './chosen-products';
import { conflictText, differs, draftOf, editOf, type CollectionDraft } from './collection-draft';
import { CollectionPicture } from './collection-picture';

interface Props {
  kind: ListKind;
  list: ManagedList | null;
  others: PlacedSummary[];
  hasArabic: boolean;
}

export function CollectionForm({ kind, list, others, hasArabic }: Props): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const navigate = useNavigate();
  const noun = LIST_NOUNS[kind];

  // What the changes were made against, which only a save or a reported conflict moves on.
  const [base, setBase] = useState(list);
  const [changes, setChanges] = useState<Partial<CollectionDraft>>({});
  const latest = useRef(changes);
  const saved = draftOf(base);
  const draft = { ...saved, ...changes };
  const isDirty = Object.entries(changes).some(([key, value]) =>
    differs(value, saved[key as keyof CollectionDraft]),
  );
  const replace = (next: Partial<CollectionDraft>) => setChanges((latest.current = next));
  const change = (more: Partial<CollectionDraft>) => replace({ ...latest.current, ...more });
  const uploads = usePictureUploads((image_url) => change({ image_url }));
  useStoredDraft(
    'collection',
    () => (isDirty ? { base, changes } : undefined),
    (work) => {
      setBase(work.base);
      replace(work.changes);
    },
  );

  async function update(
    { id, version }: ManagedList,
    sent: Partial<CollectionDraft>,
  ): Promise<ManagedList> {
    const params = { kind, id };
    try {
      return (await api.call(updateList, { params, body: { ...editOf(sent), version } })).data;
    } catch (error) {
      if (!isRefusal(error, 'changed_meanwhile')) throw error;
      const { data: theirs } = await api.call(getManagedList, { params });
      setBase(theirs);
      throw new ApiError(409, {
        code: 'changed_meanwhile',
        message: conflictText(saved, draftOf(theirs), sent),
      });
    }
  }

  const form = useForm(
    async () => {
      await uploads.finish();
      const sent = latest.current;
      const after = base
        ? await update(base, sent)
        : (
            await api.call(createList, {
              params: { kind },
              body: { ...editOf(sent), name: sent.name ?? '' },
            })
          ).data;
      // Whatever was typed during the save is still to be saved.
      const since = Object.entries(latest.current).filter(
        ([key, value]) => value !== sent[key as keyof CollectionDraft],
      );
      setBase(after);
      replace(Object.fromEntries(since));
      if (!list) await navigate(`${collectionsPath(kind)}/${after.id}`, { replace: true });
      await done(`${after.name} is saved`);
    },
    { hasOwnDraft: true },
  );

  const text = (
    name: 'name' | 'name_ar' | 'slug' | 'description' | 'description_ar' | 'search_words',
  ) => ({
    ...form.field(name),
    value: draft[name],
    onChange: ({ target }: { target: { value: string } }) => change({ [name]: target.value }),
  });
  const parents = others.filter(
    ({ above }) => above.length < MAX_CATEGORY_DEPTH - 1 && !above.includes(saved.name),
  );

  return (
    <Form state={form}>
      <Columns>
        <PanelColumn>
          <Panel title="Name and description">
            <Fields least={260}>
              <TextField label="Name" dir="auto" maxLength={255} {...text('name')} />
              {hasArabic && (
                <TextField
                  label="Name in Arabic"
                  maxLength={255}
                  {...IN_ARABIC}
                  {...text('name_ar')}
                />
              )}
            </Fields>
            <Fields least={260}>
              <TextArea label="Description" optional dir="auto" rows={3} {...text('description')} />
              {hasArabic && (
                <TextArea
                  label="Description in Arabic"
                  optional
                  rows={3}
                  {...IN_ARABIC}
                  {...text('description_ar')}
                />
              )}
            </Fields>
            {kind === 'goals' && (
              <TextArea
                label="Search words"
                optional
                dir="auto"
                rows={2}
                hint="With commas between them, in any language. Its name is one already. Avoid illnesses: naming one is a medical claim."
                {...text('search_words')}
              />
            )}
            {kind !== 'goals' && !!base?.former_names.length && (
              <MutedText>
                An import also files products here as: {base.former_names.join(', ')}.
              </MutedText>
            )}
          </Panel>
          <ChosenProducts
            kind={kind}
            listId={base?.id}
            products={draft.products}
            onChange={(products) => change({ products })}
          />
        </PanelColumn>
        <PanelColumn>
          <Panel title="In the shop">
            {kind === 'categories' && (
              <SelectField
                label="Stands under"
                hint="A parent’s list includes this one’s products."
                value={draft.parent_id ?? ''}
                onChange={({ target }) => change({ parent_id: Number(target.value) || null })}
                {...form.field('parent_id')}
              >
                <option value="">No other category</option>
                {parents.map(({ id, name, above }) => (
                  <option key={id} value={id}>
                    {[...above, name].join(' › ')}
                  </option>
                ))}
              </SelectField>
            )}
            <TextField
              label="Address"
              autoCapitalize="none"
              spellCheck={false}
              placeholder={base ? undefined : 'Made from the name'}
              hint={`/shop/${noun}/${draft.slug || '…'}${base ? '. If you change it, the old one leads here.' : ''}`}
              {...text('slug')}
            />
            <Checkbox
              label={`Hide this ${noun}`}
              hint="It leaves menus, filters and suggestions. Its products stay on sale, and its address still opens."
              name="hidden"
              checked={draft.hidden}
              onChange={({ target }) => change({ hidden: target.checked })}
            />
          </Panel>
          <CollectionPicture
            url={draft.image_url}
            uploads={uploads}
            onRemove={() => change({ image_url: null })}
          />
        </PanelColumn>
      </Columns>
      <SaveBar state={form} isDirty={isDirty} label={base ? 'Save' : `Create ${noun}`} />
    </Form>
  );
}
