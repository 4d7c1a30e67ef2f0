import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { idParams } from './fields';
import { searchWordsField } from './taxonomy';

const groupSchema = z.object({ id: z.number(), words: z.array(z.string()) });

export const listSynonyms = defineEndpoint({
  method: 'GET',
  path: '/api/operator/search/synonyms',
  summary: 'The merchant’s groups of words that search takes for one another, newest first',
  access: 'operator',
  response: z.object({ data: z.array(groupSchema) }),
});

export const createSynonyms = defineEndpoint({
  method: 'POST',
  path: '/api/operator/search/synonyms',
  summary: 'Add a group of synonyms',
  access: 'operator',
  body: z.object({ words: searchWordsField }),
  response: z.object({ data: groupSchema }),
});

export const updateSynonyms = defineEndpoint({
  method: 'PUT',
  path: '/api/operator/search/synonyms/:id',
  summary: 'Change a group of synonyms. It is a 409 if `replaces` is not what the group has now',
  access: 'operator',
  params: idParams,
  body: z.object({ words: searchWordsField, replaces: z.optional(z.array(z.string())) }),
  response: z.object({ data: groupSchema }),
});

export const deleteSynonyms = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/search/synonyms/:id',
  summary: 'Delete a group of synonyms',
  access: 'operator',
  params: idParams,
  response: z.object({}),
});

export type SynonymGroup = z.infer<typeof groupSchema>;
