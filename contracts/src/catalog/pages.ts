import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { openEnum } from '../common/open-enum';
import { mediaSchema } from './product';
import { PRODUCT_RULES, SECTION_TYPES } from './section-kinds';

/** Cleaned HTML under one heading. The first part of a text may have none. */
const partShape = { id: z.string(), heading: z.string(), html: z.string() };

/** On the FAQ page, each part is divided again at its third-level headings. */
const partSchema = z.object({ ...partShape, questions: z.optional(z.array(z.object(partShape))) });

const shownSectionSchema = z.object({
  id: z.string(),
  type: openEnum(SECTION_TYPES),
  look: z.string(),
  eyebrow: z.string(),
  title: z.string(),
  text: z.string(),
  parts: z.array(partSchema),
  picture: z.nullable(mediaSchema),
  /** Only those that lead somewhere. */
  links: z.array(
    z.object({
      label: z.string(),
      to: z.string(),
      tag: z.optional(z.string()),
      text: z.optional(z.string()),
    }),
  ),
  rule: openEnum(PRODUCT_RULES),
  rule_value: z.string(),
  product_ids: z.array(z.number()),
  count: z.number(),
});

const shownPageSchema = z.object({
  slug: z.string(),
  title: z.string(),
  lead: z.string(),
  /** For search engines. */
  seo_title: z.string(),
  description: z.string(),
  parts: z.array(partSchema),
  /** Those that show now. */
  sections: z.array(shownSectionSchema),
  is_draft: z.boolean(),
});

export type TextPart = z.infer<typeof partSchema>;
export type ShownSection = z.infer<typeof shownSectionSchema>;
export type ShownPage = z.infer<typeof shownPageSchema>;

export const getPage = defineEndpoint({
  method: 'GET',
  path: '/api/pages/:slug',
  summary: "One of the merchant's pages, or with its preview token its draft",
  access: 'public',
  params: z.object({ slug: z.string() }),
  query: z.object({ token: z.optional(z.string()) }),
  response: z.object({ data: shownPageSchema }),
});
