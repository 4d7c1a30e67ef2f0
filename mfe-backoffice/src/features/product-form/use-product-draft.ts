import {
  createProduct,
  getAnyProduct,
  updateProduct,
  type ManagedProduct,
  type SkuWarning,
} from '@afiya/contracts/backoffice/products';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { isRefusal, useHost } from '@afiya/platform';
import { useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { usePictureUploads, type PictureUploads } from '../../entities/picture/use-picture-uploads';
import { ifAlreadyCreated } from '../../shared/forms/already-created';
import { useStoredDraft } from '../../shared/forms/form-drafts';
import { useDone, useForm, type FormState } from '../../shared/forms/use-form';
import { editPath } from '../../shared/layout/admin-sections';
import { mergedRefusal } from './merged-refusal';
import { afterSave, draftOf, editOf, rebase, type Draft } from './product-draft';

export interface Editing {
  draft: Draft;
  form: FormState;
  uploads: PictureUploads;
  warnings: SkuWarning[];
  isDirty: boolean;
  /** Whether the draft is one that a sign-in or a reload interrupted. */
  isRestored: boolean;
  set(changes: Partial<Draft> | ((draft: Draft) => Partial<Draft>)): void;
}

interface Subject {
  product: ManagedProduct | null;
  warnings?: SkuWarning[];
  onCreated?: (id: number) => void;
}

type Answer = EndpointAnswer<typeof createProduct>;

interface Work {
  /** None until it has been created. */
  id?: number;
  base: Draft;
  draft: Draft;
  /** A draft that was sent with no response, so it may or may not have been saved. */
  unanswered?: Draft;
}

const attemptOf = (id?: number): string => `product ${id ?? 'new'}`;

const createdAlready = ({ data }: Answer): string =>
  `An earlier save went through, and created ${data.name}. Find it under Products, or save again to add this as another product.`;

export function useProductDraft({ product, warnings = [], onCreated }: Subject): Editing {
  const { api, toast } = useHost();
  const done = useDone();
  const navigate = useNavigate();
  const [work, show] = useState<Work>(() => ({
    id: product?.id,
    base: draftOf(product),
    draft: draftOf(product),
  }));
  const [isRestored, setRestored] = useState(false);
  // A save outlasts the render that started it, and typing goes on meanwhile.
  const latest = useRef(work);
  const change = (next: Partial<Work>): void =>
    show((latest.current = { ...latest.current, ...next }));

  const set: Editing['set'] = (changes) => {
    const { draft } = latest.current;
    change({ draft: { ...draft, ...(typeof changes === 'function' ? changes(draft) : changes) } });
  };
  const uploads = usePictureUploads((url) =>
    set(({ pictures }) => ({ pictures: [...pictures, { url, alt: '', of: null }] })),
  );
  const isEdited = JSON.stringify(work.draft) !== JSON.stringify(work.base);

  // With its old base, so that a save still notices what others have changed since.
  useStoredDraft<Work>(
    'product',
    () => (isEdited ? latest.current : undefined),
    (kept) => {
      change(kept);
      setRestored(true);
    },
  );

  async function update(id: number, sent: Draft): Promise<Answer> {
    const body = { ...editOf(sent), version: sent.version };
    try {
      return await api.call(updateProduct, { params: { id }, body }, { attempt: attemptOf(id) });
    } catch (error) {
      if (!isRefusal(error) || error.status !== 409 || error.code === 'in_progress') throw error;
      const theirs = draftOf((await api.call(getAnyProduct, { params: { id } })).data);
      const { base, draft } = latest.current;
      change({ base: theirs, draft: rebase(base, draft, theirs) });
      throw mergedRefusal(error.code, base, latest.current.draft);
    }
  }

  const create = (sent: Draft): Promise<Answer> =>
    api
      .call(createProduct, { body: editOf(sent) }, { attempt: attemptOf() })
      .catch(ifAlreadyCreated(createProduct, createdAlready));

  function adopt(sent: Draft, { data }: Answer): void {
    const base = draftOf(data);
    const draft = afterSave(sent, latest.current.draft, base);
    change({ id: data.id, base, draft, unanswered: undefined });
  }

  /**
   * If a save whose response was lost did succeed, treat what has been typed since as an edit of
   * the saved product.
   */
  async function catchUp(sent: Draft): Promise<void> {
    const answer = await api.recover(createProduct, attemptOf(latest.current.id));
    if (answer) adopt(sent, answer);
  }

  async function send(sent: Draft): Promise<Answer> {
    const { id } = latest.current;
    try {
      const answer = await (id ? update(id, sent) : create(sent));
      adopt(sent, answer);
      return answer;
    } catch (error) {
      if (!isRefusal(error)) change({ unanswered: sent });
      throw error;
    }
  }

  async function save(): Promise<void> {
    setRestored(false);
    await uploads.finish();
    const { unanswered, draft } = latest.current;
    const isRetyped = unanswered && JSON.stringify(unanswered) !== JSON.stringify(draft);
    if (isRetyped) await catchUp(unanswered);
    const answer = await send(latest.current.draft);
    const { id } = answer.data;
    if (!product) {
      onCreated?.(id);
      scrollTo(0, 0);
      await navigate(editPath(id), { replace: true });
    }
    await done(
      answer.data.status === 'live' ? 'Saved, and showing in the shop' : 'Saved as a draft',
    );
    const [warning] = answer.warnings ?? [];
    if (warning) toast.show({ type: 'warning', message: warning.message });
  }

  const form = useForm(save, { hasOwnDraft: true });
  const isDirty = isEdited || uploads.waiting > 0;
  return { draft: work.draft, form, uploads, warnings, isDirty, isRestored, set };
}
