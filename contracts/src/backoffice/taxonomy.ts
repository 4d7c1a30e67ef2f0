import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { idField, textField } from '../common/fields';
import { idParams } from './fields';
import { LIST_KINDS } from './taxonomy-limits';

const MAX_WORDS = 50;

const kindParams = z.object({ kind: z.enum(LIST_KINDS) });
const oneParams = z.extend(kindParams, idParams.shape);

/** Words or short phrases. */
export const searchWordsField = z.array(z.string().check(z.trim())).check(
  z.maxLength(MAX_WORDS, `Give at most ${MAX_WORDS} words`),
  z.refine(
    (words) => words.every(({ length }) => length <= 60),
    'Put a comma between words. Each can have 60 characters',
  ),
  z.refine(
    (words) => words.every((word) => /[\p{L}\p{N}]/u.test(word)),
    'Each word needs a letter or a digit',
  ),
);

const nameField = textField(255, 'Give it a name');

/** A field that is left out stays as it is. */
const editSchema = z.partial(
  z.object({
    name: nameField,
    name_ar: textField(255),
    /** The last part of its address. The one before goes on leading to it. */
    slug: textField(100),
    description: textField(1000),
    description_ar: textField(1000),
    /** From the picture upload. With none it borrows a product's. */
    image_url: z.nullable(textField(500)),
    hidden: z.boolean(),
    /** For a category. */
    parent_id: z.nullable(idField),
    /** A goal's products, or those pinned to the top of a brand or a category, in order. */
    product_ids: z.array(idField),
    /** For a goal. */
    search_words: searchWordsField,
  }),
);

const summarySchema = z.object({
  id: z.number(),
  name: z.string(),
  name_ar: z.string(),
  slug: z.string(),
  hidden: z.boolean(),
  parent_id: z.nullable(z.number()),
  /** Its own picture, or the one that it borrows. */
  shown_image_url: z.nullable(z.string()),
  /** Of live products, with those of the categories under it. */
  product_count: z.number(),
});

export const chosenProductSchema = z.object({
  id: z.number(),
  name: z.string(),
  image_url: z.nullable(z.string()),
  is_live: z.boolean(),
});

const managedSchema = z.extend(summarySchema, {
  description: z.string(),
  description_ar: z.string(),
  image_url: z.nullable(z.string()),
  products: z.array(chosenProductSchema),
  search_words: z.array(z.string()),
  /** An import files products under it by these names too. */
  former_names: z.array(z.string()),
  version: z.string(),
});

const oneAnswer = z.object({ data: managedSchema });
const writing = { access: 'operator', scope: 'products:write' } as const;

export const listManagedLists = defineEndpoint({
  method: 'GET',
  path: '/api/operator/taxonomy/:kind',
  summary: 'All categories, brands or goals in order, each category followed by those under it',
  access: 'operator',
  scope: 'products:read',
  params: kindParams,
  response: z.object({ data: z.array(summarySchema) }),
});

export const getManagedList = defineEndpoint({
  method: 'GET',
  path: '/api/operator/taxonomy/:kind/:id',
  summary: 'One category, brand or goal',
  access: 'operator',
  scope: 'products:read',
  params: oneParams,
  response: oneAnswer,
});

export const createList = defineEndpoint({
  ...writing,
  method: 'POST',
  path: '/api/operator/taxonomy/:kind',
  summary: 'Add a category, brand or goal',
  params: kindParams,
  body: z.extend(editSchema, { name: nameField }),
  response: oneAnswer,
});

export const updateList = defineEndpoint({
  ...writing,
  method: 'PATCH',
  path: '/api/operator/taxonomy/:kind/:id',
  summary: 'Change a category, brand or goal. With `version`, a change by somebody else is a 409',
  params: oneParams,
  body: z.extend(editSchema, { version: z.optional(z.string()) }),
  response: oneAnswer,
});

export const moveList = defineEndpoint({
  ...writing,
  method: 'POST',
  path: '/api/operator/taxonomy/:kind/:id/move',
  summary: 'Move a category, brand or goal among its neighbours',
  params: oneParams,
  body: z.object({ to: z.enum(['top', 'up', 'down']) }),
  response: z.object({}),
});

export const mergeList = defineEndpoint({
  ...writing,
  method: 'POST',
  path: '/api/operator/taxonomy/:kind/:id/merge',
  summary: 'Give its products, name and address to another of its kind, and delete it',
  params: oneParams,
  body: z.object({ into: idField }),
  response: oneAnswer,
});

export const deleteList = defineEndpoint({
  ...writing,
  method: 'DELETE',
  path: '/api/operator/taxonomy/:kind/:id',
  summary: 'Delete a goal, or a category or brand that has no products',
  params: oneParams,
  response: z.object({}),
});

export type ListEdit = z.infer<typeof editSchema>;
export type ListSummary = z.infer<typeof summarySchema>;
export type ManagedList = z.infer<typeof managedSchema>;
export type ChosenProduct = z.infer<typeof chosenProductSchema>;
export type ListMove = z.infer<typeof moveList.body>['to'];
