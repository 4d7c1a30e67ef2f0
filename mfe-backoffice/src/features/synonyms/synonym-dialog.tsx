import {
  createSynonyms,
  updateSynonyms,
  type SynonymGroup,
} from '@afiya/contracts/backoffice/synonyms';
import { isRefusal, useHost } from '@afiya/platform';
import { TextArea } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { readCommaList } from '../../shared/forms/comma-list';
import { FormDialog } from '../../shared/forms/form';
import { useDone, useForm } from '../../shared/forms/use-form';

interface Props {
  group?: SynonymGroup;
  /** A search that found nothing, to start a new group with. */
  missed?: string;
  onClose(): void;
}

export function SynonymDialog({ group, missed, onClose }: Props): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const { revalidate } = useRevalidator();

  const form = useForm(async (values) => {
    const words = readCommaList(values.words);
    if (!group) await api.call(createSynonyms, { body: { words } });
    else {
      await api
        .call(updateSynonyms, { params: { id: group.id }, body: { words, replaces: group.words } })
        .catch(async (error: unknown) => {
          // The refusal quotes the colleague's words, so the next save may replace them.
          if (isRefusal(error, 'changed_meanwhile')) await revalidate();
          throw error;
        });
    }
    await done('The synonyms are saved');
    onClose();
  });

  return (
    <FormDialog
      title={group ? 'Edit synonyms' : 'New synonyms'}
      state={form}
      submit="Save"
      onClose={onClose}
    >
      <TextArea
        label="Words that mean the same"
        hint="With commas between them. A search for one finds products that have any."
        placeholder="hibiscus, karkadeh, كركديه"
        dir="auto"
        rows={3}
        defaultValue={group?.words.join(', ') ?? (missed && `${missed}, `)}
        data-autofocus
        {...form.field('words')}
      />
    </FormDialog>
  );
}
