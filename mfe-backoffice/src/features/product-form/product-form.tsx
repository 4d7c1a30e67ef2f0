import {
  deleteProduct,
  type ManagedProduct,
  type SkuWarning,
} from '@afiya/contracts/backoffice/products';
import { Notice, Row, SelectField, Stack, TextArea, TextField } from '@afiya/shared-ui';
import type { ChangeEvent, ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { IN_ARABIC } from '../../shared/arabic';
import { ActionButton } from '../../shared/forms/action-button';
import { Form, RESTORED } from '../../shared/forms/form';
import { SaveBar } from '../../shared/forms/save-bar';
import { HasArabic, Translated } from '../../shared/forms/translated';
import { Columns, Panel } from '../../shared/layout/panel';
import { PictureFields } from './picture-fields';
import { RichText } from './rich-text';
import { useProductDraft } from './use-product-draft';
import { VariantFields } from './variant-fields';
import { Suggestions, WordList } from './word-list';

interface Props {
  product: ManagedProduct | null;
  warnings?: SkuWarning[];
  brands: string[];
  categories: string[];
  hasArabic?: boolean;
  onCreated?: (id: number) => void;
  /** Shown between the form and the button that deletes the product. */
  children?: ReactNode;
}

type Plain = 'summary' | 'ingredients' | 'directions' | 'warnings';
type Typed = 'name' | 'status' | 'brand' | Plain | `${'name' | Plain}_ar`;

function DeleteButton({ product: { id, name } }: { product: ManagedProduct }): ReactNode {
  const navigate = useNavigate();
  return (
    <Row>
      <ActionButton
        variant="danger"
        act={async (api) => {
          await api.call(deleteProduct, { params: { id } });
          scrollTo(0, 0);
          await navigate('/admin/products', { replace: true });
        }}
        done={`${name} is deleted`}
        ask={{
          title: `Delete ${name}?`,
          text: 'It leaves the shop, carts and subscriptions for good, with its reviews. Past orders keep it. To hide it for a while, make it a draft instead.',
          confirm: 'Delete it',
          isDangerous: true,
        }}
      >
        Delete product
      </ActionButton>
    </Row>
  );
}

export function ProductForm({
  brands,
  categories,
  hasArabic = false,
  children,
  ...subject
}: Props): ReactNode {
  const { product } = subject;
  const editing = useProductDraft(subject);
  const { draft, form, set, isDirty, isRestored } = editing;
  const typed = (name: Typed) => ({
    ...form.field(name),
    value: draft[name] ?? '',
    onChange: ({ target }: ChangeEvent<{ value: string }>) => set({ [name]: target.value }),
  });
  const text = (name: Plain, label: string, rows: number) => (
    <Translated
      arabic={
        <TextArea
          label={`${label} in Arabic`}
          optional
          rows={rows}
          {...IN_ARABIC}
          {...typed(`${name}_ar`)}
        />
      }
    >
      <TextArea label={label} optional rows={rows} {...typed(name)} />
    </Translated>
  );
  const listed = (name: 'categories' | 'tags' | 'dietary') => ({
    words: draft[name],
    onChange: (words: string[]) => set({ [name]: words }),
  });

  return (
    <HasArabic value={hasArabic}>
      <Form state={form}>
        {isRestored && <Notice>{RESTORED}</Notice>}
        <Columns>
          <Stack>
            <Panel title="Product">
              <Translated
                arabic={
                  <TextField label="Name in Arabic" optional {...IN_ARABIC} {...typed('name_ar')} />
                }
              >
                <TextField label="Name" {...typed('name')} />
              </Translated>
              {text('summary', 'Summary', 2)}
            </Panel>
            <VariantFields editing={editing} />
            <PictureFields editing={editing} />
            <Panel title="Details">
              <Translated
                arabic={
                  <RichText
                    label="Description in Arabic"
                    shortLabel="In Arabic"
                    {...IN_ARABIC}
                    value={draft.description_html_ar ?? ''}
                    onChange={(html) => set({ description_html_ar: html })}
                  />
                }
              >
                <RichText
                  label="Description"
                  value={draft.description_html}
                  onChange={(html) => set({ description_html: html })}
                />
              </Translated>
              {text('ingredients', 'Ingredients', 3)}
              {text('directions', 'Directions', 2)}
              {text('warnings', 'Warnings', 2)}
            </Panel>
          </Stack>
          <Panel title="In the shop">
            <SelectField label="Status" {...typed('status')}>
              <option value="live">Published</option>
              <option value="draft">Draft: only staff see it</option>
            </SelectField>
            <TextField
              label="Brand"
              list="brands"
              placeholder="The shop's own"
              {...typed('brand')}
            />
            <Suggestions id="brands" of={brands} />
            <WordList label="Categories" suggestions={categories} {...listed('categories')} />
            <WordList label="Dietary labels" {...listed('dietary')} />
            <WordList label="Tags" {...listed('tags')} />
          </Panel>
        </Columns>
        <SaveBar state={form} isDirty={isDirty} />
      </Form>
      {children}
      {product && <DeleteButton product={product} />}
    </HasArabic>
  );
}
