import { linkField } from '@afiya/contracts/backoffice/content-fields';
import { ApiError } from '@afiya/platform';
import { TextField } from '@afiya/shared-ui';
import type { Editor } from '@tiptap/core';
import { useState, type ReactNode } from 'react';
import { LinkField } from '../../entities/content/link-field';
import { FormDialog } from '../../shared/forms/form';
import { useForm } from '../../shared/forms/use-form';
import { PictureChoice } from './picture-choice';

interface Props {
  editor: Editor;
  onClose(): void;
}

const refusal = (field: string, message: string): ApiError =>
  new ApiError(422, { code: 'invalid_input', message, errors: { [field]: [message] } });

export function LinkDialog({ editor, onClose }: Props): ReactNode {
  const form = useForm(
    async ({ to = '' }) => {
      const { data: href, error } = linkField.safeParse(to);
      if (error) throw refusal('to', error.issues[0]?.message ?? '');
      const chain = editor.chain().extendMarkRange('link');
      const hasWords = !editor.state.selection.empty || editor.isActive('link');
      if (!href) chain.unsetLink().run();
      else if (hasWords) chain.setLink({ href }).run();
      else
        chain
          .insertContent({ type: 'text', text: href, marks: [{ type: 'link', attrs: { href } }] })
          .run();
      onClose();
    },
    { hasOwnDraft: true },
  );
  return (
    <FormDialog title="Link" state={form} submit="Set the link" onClose={onClose}>
      <LinkField
        label="Leads to"
        hint="Empty it to remove the link."
        defaultValue={String(editor.getAttributes('link').href ?? '')}
        data-autofocus
        {...form.field('to')}
      />
    </FormDialog>
  );
}

export function PictureDialog({ editor, onClose }: Props): ReactNode {
  const [src, setSrc] = useState('');
  const form = useForm(
    async ({ alt = '' }) => {
      if (!src) throw refusal('picture', 'Choose a picture, and wait until it shows');
      editor.chain().setImage({ src, alt }).run();
      onClose();
    },
    { hasOwnDraft: true },
  );
  return (
    <FormDialog title="Picture" state={form} submit="Insert the picture" onClose={onClose}>
      <PictureChoice url={src} onChange={setSrc} hint="A JPEG, PNG or WebP" />
      <TextField
        label="What it shows"
        hint="For shoppers who cannot see it."
        optional
        dir="auto"
        {...form.field('alt')}
      />
    </FormDialog>
  );
}
