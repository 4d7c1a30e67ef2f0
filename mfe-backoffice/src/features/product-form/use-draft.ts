import {
  createProduct,
  getAnyProduct,
  updateProduct,
  type ManagedProduct,
} from '@afiya/contracts/backoffice/products';
import { ApiError, isRefusal, useHost } from '@afiya/platform';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { useDone, useForm, type FormState } from '../../forms/use-form';
import { editPath } from '../../frame/sections';
import { draftOf, editOf, rebase, type Draft } from './draft';

export interface Editing {
  draft: Draft;
  form: FormState;
  isDirty: boolean;
  set(changes: Partial<Draft> | ((draft: Draft) => Partial<Draft>)): void;
}

const MERGED =
  'Somebody changed this product while you were editing. The form now has their changes and yours: check it, and save again.';

export function useDraft(product: ManagedProduct | null): Editing {
  const { api } = useHost();
  const done = useDone();
  const navigate = useNavigate();
  const [base, setBase] = useState(() => draftOf(product));
  const [draft, setDraft] = useState(base);

  async function update(id: number): Promise<ManagedProduct> {
    const body = { ...editOf(draft), version: draft.version };
    try {
      return (await api.call(updateProduct, { params: { id }, body })).data;
    } catch (error) {
      if (!isRefusal(error) || error.status !== 409) throw error;
      const theirs = draftOf((await api.call(getAnyProduct, { params: { id } })).data);
      const merged = rebase(base, draft, theirs);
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

  const form = useForm(async () => {
    const saved = product
      ? await update(product.id)
      : (await api.call(createProduct, { body: editOf(draft) })).data;
    setBase(draftOf(saved));
    setDraft(draftOf(saved));
    if (!product) {
      scrollTo(0, 0);
      await navigate(editPath(saved.id), { replace: true });
    }
    await done(saved.status === 'live' ? 'Saved, and showing in the shop' : 'Saved as a draft');
  });

  return {
    draft,
    form,
    isDirty: JSON.stringify(draft) !== JSON.stringify(base),
    set: (changes) =>
      setDraft((now) => ({ ...now, ...(typeof changes === 'function' ? changes(now) : changes) })),
  };
}
