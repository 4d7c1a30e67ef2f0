import * as z from 'zod/mini';
import {
  MAX_SECTION_ITEMS,
  MAX_SECTIONS,
  NAMED_RULES,
  PRODUCT_RULES,
  SECTION_TYPES,
} from '../catalog/section-kinds';
import { defineEndpoint } from '../common/endpoint';
import { idField, textField } from '../common/fields';
import { openEnum } from '../common/open-enum';
import {
  endsAfterStart,
  linkField,
  optionalText,
  scheduleShape,
  versionField,
} from './content-fields';

export const MAX_BODY_LENGTH = 200_000;
export const MAX_PAGES = 1000;

const slugField = z
  .string()
  .check(
    z.regex(
      /^(?=.{1,100}$)[\p{Ll}\p{Lo}\p{N}\p{M}]+([-_][\p{Ll}\p{Lo}\p{N}\p{M}]+)*$/u,
      'Use up to 100 small letters and digits, with hyphens between words',
    ),
  );
const countMessage = `Must be a whole number from 1 to ${MAX_SECTION_ITEMS}`;

export const sectionFields = z.object({
  id: textField(40, 'A section needs an id'),
  type: z.enum(SECTION_TYPES),
  hidden: z._default(z.boolean(), false),
  ...scheduleShape,
  look: optionalText(20),
  eyebrow: optionalText(80),
  eyebrow_ar: optionalText(80),
  title: optionalText(160),
  title_ar: optionalText(160),
  text: optionalText(1000),
  text_ar: optionalText(1000),
  body_html: optionalText(MAX_BODY_LENGTH),
  body_html_ar: optionalText(MAX_BODY_LENGTH),
  picture_url: z._default(
    z.string().check(z.regex(/^(\/media\/[\w-]+\.\w+)?$/, 'Upload the picture to the shop first')),
    '',
  ),
  picture_alt: optionalText(300),
  picture_alt_ar: optionalText(300),
  button_label: optionalText(60),
  button_label_ar: optionalText(60),
  button_to: linkField,
  rule: z._default(z.enum(PRODUCT_RULES), 'best_sellers'),
  rule_value: optionalText(200),
  product_ids: z._default(
    z
      .array(idField)
      .check(z.maxLength(MAX_SECTION_ITEMS, `Choose at most ${MAX_SECTION_ITEMS} products`)),
    [],
  ),
  count: z._default(
    z.int(countMessage).check(z.gte(1, countMessage), z.lte(MAX_SECTION_ITEMS, countMessage)),
    8,
  ),
});
export type PageSection = z.output<typeof sectionFields>;

const requires = (
  field: keyof PageSection,
  message: string,
  when: (section: PageSection) => unknown,
) =>
  z.refine<PageSection>((section) => !when(section) || String(section[field]) !== '', {
    message,
    path: [field],
  });

export const sectionSchema = sectionFields.check(
  endsAfterStart,
  requires('title', 'Enter a heading', ({ type }) => type === 'hero' || type === 'picture_text'),
  requires('picture_url', 'Choose a picture', ({ type }) => type === 'picture_text'),
  requires('button_to', 'Say where the button leads', ({ button_label }) => button_label),
  requires('button_label', "Enter the button's text", ({ button_to }) => button_to),
  requires(
    'rule_value',
    'Choose one',
    ({ type, rule }) => type === 'products' && NAMED_RULES.includes(rule),
  ),
  requires(
    'product_ids',
    'Choose at least one product',
    ({ type, rule }) => type === 'products' && rule === 'chosen',
  ),
);

const contentSchema = z.object({
  title: textField(160, 'Enter a title'),
  title_ar: textField(160),
  lead: textField(1000),
  lead_ar: textField(1000),
  body_html: textField(MAX_BODY_LENGTH),
  body_html_ar: textField(MAX_BODY_LENGTH),
  seo_title: textField(160),
  seo_title_ar: textField(160),
  seo_description: textField(320),
  seo_description_ar: textField(320),
  sections: z
    .array(sectionSchema)
    .check(z.maxLength(MAX_SECTIONS, `A page has at most ${MAX_SECTIONS} sections`)),
});
export type PageContent = z.output<typeof contentSchema>;

/** What is left out stays as the merchant last saved it. */
const changes = {
  ...z.partial(contentSchema).shape,
  title: contentSchema.shape.title,
  version: versionField,
};

const summarySchema = z.object({
  slug: z.string(),
  title: z.string(),
  path: z.string(),
  status: openEnum(['live', 'draft']),
  /** Shoppers see the text that the shop came with. */
  is_default: z.boolean(),
  has_draft: z.boolean(),
  updated_at: z.nullable(z.string()),
});

/** Its content is the draft if there is one, and otherwise what shoppers see. */
const managedPageSchema = z.object({
  ...summarySchema.shape,
  ...contentSchema.shape,
  sections: z.array(sectionFields),
  version: z.number(),
  has_previous: z.boolean(),
  preview_path: z.nullable(z.string()),
});
export type PageSummary = z.infer<typeof summarySchema>;
export type ManagedPage = z.infer<typeof managedPageSchema>;

const one = {
  access: 'operator',
  params: z.object({ slug: slugField }),
  response: z.object({ data: managedPageSchema }),
} as const;

export const listPages = defineEndpoint({
  method: 'GET',
  path: '/api/operator/pages',
  summary: "The shop's pages, the standard ones first",
  access: 'operator',
  response: z.object({ data: z.array(summarySchema) }),
});

export const getManagedPage = defineEndpoint({
  ...one,
  method: 'GET',
  path: '/api/operator/pages/:slug',
  summary: 'A page, to edit',
});

export const savePage = defineEndpoint({
  ...one,
  method: 'PUT',
  path: '/api/operator/pages/:slug',
  summary: 'Make or change a page. As a draft it leaves the shop, or gives way to its default text',
  body: z.object({
    ...changes,
    status: z.enum(['live', 'draft'], 'Must be live or draft'),
    /** Moves the page. Its old address then redirects. */
    slug: z.optional(slugField),
  }),
});

export const savePageDraft = defineEndpoint({
  ...one,
  method: 'PUT',
  path: '/api/operator/pages/:slug/draft',
  summary: 'Save changes to preview, and leave what shoppers see as it is',
  body: z.object(changes),
});

export const discardPageDraft = defineEndpoint({
  ...one,
  method: 'DELETE',
  path: '/api/operator/pages/:slug/draft',
  summary: "Throw away a live page's draft",
  body: z.object({ version: versionField }),
});

export const restorePage = defineEndpoint({
  ...one,
  method: 'POST',
  path: '/api/operator/pages/:slug/restore',
  summary: 'Publish the version before the live one again',
  body: z.object({ version: versionField }),
});

export const deletePage = defineEndpoint({
  ...one,
  method: 'DELETE',
  path: '/api/operator/pages/:slug',
  summary: 'Delete a page. A standard one goes back to its default text',
  body: z.object({ version: versionField }),
  response: z.object({}),
});
