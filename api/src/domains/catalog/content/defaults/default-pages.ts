import {
  sectionSchema,
  type PageContent,
  type PageSection,
} from '@afiya/contracts/backoffice/pages';
import { HOME_SLUG, STANDARD_SLUGS } from '@afiya/contracts/catalog/page-paths';
import { msg } from '@afiya/contracts/i18n/msg';
import { CAMPAIGNS } from './campaigns';
import { defaultText, type DefaultText } from './default-texts';
import { both } from './in-both-languages';

export const BLANK_PAGE: PageContent = {
  title: '',
  title_ar: '',
  lead: '',
  lead_ar: '',
  body_html: '',
  body_html_ar: '',
  seo_title: '',
  seo_title_ar: '',
  seo_description: '',
  seo_description_ar: '',
  sections: [],
};

type SectionFields = Partial<PageSection> & Pick<PageSection, 'type'>;

const sectionsOf = (...all: SectionFields[]): PageSection[] =>
  all.map((fields, at) => sectionSchema.parse({ id: `default-${at}`, ...fields }));

const DEMO_HOME = {
  hero: {
    ...both('eyebrow', msg('Wellness for the Emirates')),
    ...both('title', msg('Feel well, every day')),
    ...both(
      'text',
      msg(
        'Vitamins, supplements, beauty and organic staples, at your door in Dubai within four hours.',
      ),
    ),
  },
  page: {
    ...both('seo_title', msg('Vitamins, supplements and natural beauty in the UAE')),
    ...both(
      'seo_description',
      msg(
        'Shop vitamins, supplements, beauty and organic products, delivered within 4 hours in Dubai and in 1 to 2 days across the UAE.',
      ),
    ),
  },
};

/** It claims nothing about a shop but what its settings and its catalogue say. */
const OWN_HOME = {
  hero: {
    ...both('eyebrow', msg('Welcome to')),
    title: '{{shop_name}}',
    text: '{{shop_summary}}',
  },
  page: {
    ...both('seo_title', msg('Shop online in the UAE')),
    seo_description: '{{shop_summary}}',
  },
};

function home({
  hero,
  page,
}: {
  hero: Partial<PageSection>;
  page: Partial<PageContent>;
}): PageContent {
  const sections = sectionsOf(
    { type: 'hero', ...hero, ...both('button_label', msg('Shop now')), button_to: '/shop' },
    { type: 'promises' },
    { type: 'categories', count: 6 },
    { type: 'products', rule: 'best_sellers' },
    { type: 'fills' },
    { type: 'goals', count: 6 },
    { type: 'campaigns' },
    { type: 'products', rule: 'on_sale', count: 4 },
    { type: 'brands', count: 6 },
  );
  return { ...BLANK_PAGE, ...both('title', msg('Home')), ...page, sections };
}

/** A text as a hero and a laid-out body, under the page's own name. */
function landing(
  { title, title_ar, lead, lead_ar, ...body }: DefaultText,
  name: string,
  look: { ground: string; layout: string },
  hero: Partial<PageSection>,
  ...rest: SectionFields[]
): PageContent {
  const sections = sectionsOf(
    {
      type: 'hero',
      look: look.ground,
      ...both('eyebrow', name),
      title,
      title_ar,
      text: lead,
      text_ar: lead_ar,
      ...hero,
    },
    { type: 'text', look: look.layout, ...body },
    ...rest,
  );
  return { ...BLANK_PAGE, ...both('title', name), sections };
}

/** The text opens with what the demo sells, which a real shop may not. */
function ownAbout(): DefaultText {
  const { body_html, body_html_ar } = defaultText('about');
  const fromSecondHeading = (html: string): string => html.slice(html.indexOf('<h2', 1));
  return {
    title: '{{shop_name}}',
    title_ar: '',
    lead: '{{shop_summary}}',
    lead_ar: '',
    body_html: fromSecondHeading(body_html),
    body_html_ar: fromSecondHeading(body_html_ar),
  };
}

const CAUTION = both(
  'body_html',
  msg(
    'Food supplements do not replace a varied diet, and do not treat or prevent any illness. Ask your doctor first if you take medicine, or are pregnant or breastfeeding.',
  ),
);

function build(slug: string, isDemo: boolean): PageContent {
  const campaign = CAMPAIGNS.find((each) => each.slug === slug);
  if (campaign) {
    const button = {
      ...both('button_label', msg('Shop the selection')),
      button_to: `/shop/${campaign.tag}`,
    };
    const products = {
      type: 'products',
      look: 'grid',
      rule: 'tag',
      rule_value: campaign.tag,
      count: 12,
    } as const;
    return landing(
      defaultText(slug),
      campaign.name,
      campaign,
      button,
      { ...products, ...both('title', msg('The selection')) },
      { type: 'text', look: 'small', ...CAUTION },
    );
  }
  if (slug === 'about') {
    const brands = { type: 'brands', count: 6, ...both('title', msg('Brands we stock')) } as const;
    const text = isDemo ? defaultText(slug) : ownAbout();
    return landing(text, msg('About us'), { ground: 'primary', layout: 'panels' }, {}, brands);
  }
  if (slug === 'contact')
    return {
      ...BLANK_PAGE,
      ...both('title', msg('Contact us')),
      ...both('seo_description', msg('Call, email or message us about an order or a product.')),
    };
  if (slug === HOME_SLUG) return home(isDemo ? DEMO_HOME : OWN_HOME);
  return { ...BLANK_PAGE, ...defaultText(slug) };
}

const built = new Map<string, PageContent>();

/** What a standard page shows until the merchant saves their own. */
export function defaultPage(slug: string, isDemo: boolean): PageContent | undefined {
  if (!STANDARD_SLUGS.includes(slug)) return undefined;
  const key = `${slug} ${isDemo}`;
  if (!built.has(key)) built.set(key, build(slug, isDemo));
  return built.get(key);
}
