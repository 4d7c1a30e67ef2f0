import {
  createProduct,
  getAnyProduct,
  updateProduct,
  type ManagedProduct,
} from '@afiya/contracts/backoffice/products';
import { ApiError, isRefusal, useHost } from '@afiya/platform';
import { useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { useKept } from '../../forms/kept-work';
import { useDone, useForm, type FormState } from '../../forms/use-form';
import { editPath } from '../../frame/sections';
import { afterSave, draftOf, editOf, rebase, type Draft } from './draft';
import { usePictureUploads, type PictureUploads } from './use-picture-uploads';

export interface Editing {
  draft: Draft;
  form: FormState;
  uploads: PictureUploads;
  isDirty: boolean;
  /** Whether the draft is one that a sign-in or a reload interrupted. */
  isRestored: boolean;
  set(changes: Partial<Draft> | ((draft: Draft) => Partial<Draft>)): void;
}

const MERGED =
  'Somebody changed this product while you were editing. The form now has their changes and yours: check it, and save again.';

export function useDraft(
  product: ManagedProduct | null,
  onCreated?: (id: number) => void,
): Editing {
  const { api } = useHost();
  const done = useDone();
  const navigate = useNavigate();
  const [base, setBase] = useState(() => draftOf(product));
  const [draft, show] = useState(base);
  const [isRestored, setRestored] = useState(false);
  // A save outlasts the render that started it, and typing goes on meanwhile.
  const latest = useRef(draft);
  const setDraft = (next: Draft): void => show((latest.current = next));
  const set: Editing['set'] = (changes) =>
    setDraft({
      ...latest.current,
      ...(typeof changes === 'function' ? changes(latest.current) : changes),
    });
  const uploads = usePictureUploads((url) =>
    set(({ pictures }) => ({ pictures: [...pictures, { url, alt: '', of: null }] })),
  );
  const isEdited = JSON.stringify(draft) !== JSON.stringify(base);

  // With its old base, so that a save still notices what others have changed since.
  useKept<{ base: Draft; draft: Draft }>(
    'product',
    () => (isEdited ? { base, draft } : undefined),
    (kept) => {
      setBase(kept.base);
      setDraft(kept.draft);
      setRestored(true);
    },
  );

  async function update(id: number, sent: Draft): Promise<ManagedProduct> {
    const body = { ...editOf(sent), version: sent.version };
    try {
      return (await api.call(updateProduct, { params: { id }, body })).data;
    } catch (error) {
      if (!isRefusal(error) || error.status !== 409) throw error;
      const theirs = draftOf((await api.call(getAnyProduct, { params: { id } })).data);
      const merged = rebase(base, latest.current, theirs);
      setBase(theirs);
      setDraft(merged);
      // Every figure of mine that a sale has overtaken is named, not just the first refused.
      const overtaken = merged.variants.flatMap(({ key, seen, stock }, at) => {
        const was = base.variants.find((each) => each.key === key)?.seen;
        if (was === undefined || was === seen || stock === `${seen ?? ''}`) return [];
        const message = `The stock went from ${was ?? 'not counted'} to ${seen ?? 'not counted'} while you were editing. Check your figure and save again`;
        return [[`variants.${at}.stock`, [message]] as [string, string[]]];
      });
      throw new ApiError(409, {
        code: error.code,
        message: MERGED,
        errors: Object.fromEntries(overtaken),
      });
    }
  }

  async function save(): Promise<void> {
    setRestored(false);
    await uploads.finish();
    const sent = latest.current;
    const saved = product
      ? await update(product.id, sent)
      : (await api.call(createProduct, { body: editOf(sent) })).data;
    setBase(draftOf(saved));
    setDraft(afterSave(sent, latest.current, draftOf(saved)));
    if (!product) {
      onCreated?.(saved.id);
      scrollTo(0, 0);
      await navigate(editPath(saved.id), { replace: true });
    }
    await done(saved.status === 'live' ? 'Saved, and showing in the shop' : 'Saved as a draft');
  }

  const form = useForm(save, { hasOwnDraft: true });
  return { draft, form, uploads, isDirty: isEdited || uploads.waiting > 0, isRestored, set };
}
