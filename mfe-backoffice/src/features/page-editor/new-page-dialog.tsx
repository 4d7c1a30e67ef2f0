import { savePage } from '@afiya/contracts/backoffice/pages';
import { useHost } from '@afiya/platform';
import { TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { editorPath } from '../../entities/content/places';
import { FormDialog } from '../../shared/forms/form';
import { useForm } from '../../shared/forms/use-form';

function freeSlug(title: string, taken: string[]): string {
  const words = title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{Ll}\p{Lo}\p{N}]+/gu) ?? ['page'];
  const base = words.join('-').slice(0, 90).replace(/-$/, '');
  let slug = base;
  for (let count = 2; taken.includes(slug); count += 1) slug = `${base}-${count}`;
  return slug;
}

export function NewPageDialog({ taken, onClose }: { taken: string[]; onClose(): void }): ReactNode {
  const { api } = useHost();
  const navigate = useNavigate();
  const form = useForm(async ({ title = '' }) => {
    const params = { slug: freeSlug(title, taken) };
    await api.call(savePage, { params, body: { title, status: 'draft', version: 0 } });
    await navigate(editorPath(params.slug));
  });
  return (
    <FormDialog title="New page" state={form} submit="Create a draft" onClose={onClose}>
      <TextField label="Title" dir="auto" data-autofocus {...form.field('title')} />
    </FormDialog>
  );
}
