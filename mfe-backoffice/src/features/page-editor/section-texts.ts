import type { ProductRule, SectionType } from '@afiya/contracts/catalog/section-kinds';

export const SECTION_TEXTS: Record<SectionType, [name: string, about: string]> = {
  hero: ['Hero', 'A large heading with a button, beside your picture or three products.'],
  picture_text: ['Picture with text', 'A picture beside a few sentences.'],
  products: ['Products', 'Chosen by a rule or by hand.'],
  categories: ['Categories', 'The first ones, in the order that you gave them.'],
  brands: ['Brands', 'The first ones. It shows once the shop has two brands.'],
  goals: ['Goals', 'The first ones that have products.'],
  campaigns: [
    'Campaigns',
    'The three campaign pages, each once it has products or a text of yours.',
  ],
  promises: ['Promises', 'How you deliver and take payment, from your settings.'],
  text: ['Rich text', 'Headings, lists, links and pictures.'],
  fills: ['Other teams’ sections', 'Whatever other releases add to the home page.'],
};

export const LOOK_NAMES: Record<string, string> = {
  primary: 'Main colour',
  deep: 'Main colour, darker',
  light: 'Light',
  earth: 'Earth',
  slate: 'Slate',
  picture_first: 'Picture first',
  text_first: 'Text first',
  row: 'A row that scrolls on phones',
  grid: 'A grid',
  plain: 'Running text',
  panels: 'A panel for each heading',
  columns: 'A column for each heading',
  timeline: 'Numbered steps',
  small: 'Small print',
};

export const RULE_NAMES: Record<ProductRule, string> = {
  best_sellers: 'Best sellers',
  newest: 'The newest',
  on_sale: 'Those on sale',
  featured: 'The shop’s first',
  category: 'Those of a category',
  brand: 'Those of a brand',
  goal: 'Those of a goal',
  tag: 'Those with a tag',
  chosen: 'Chosen by hand',
};
