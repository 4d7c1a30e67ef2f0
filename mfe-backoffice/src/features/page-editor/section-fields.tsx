import type { PageSection } from '@afiya/contracts/backoffice/pages';
import { MAX_SECTION_ITEMS, SECTION_LOOKS } from '@afiya/contracts/catalog/section-kinds';
import { Checkbox, SelectField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { BilingualField } from '../../entities/content/bilingual-field';
import { LinkField } from '../../entities/content/link-field';
import { bind, set, type Part } from '../../entities/content/part';
import type { Places } from '../../entities/content/places';
import { ScheduleFields } from '../../entities/content/schedule-fields';
import { Fields } from '../../shared/forms/form';
import { MutedText } from '../../shared/layout/panel';
import { PictureChoice } from './picture-choice';
import { ProductRuleFields } from './product-rule-fields';
import { BodyEditors } from './rich-editor';
import { LOOK_NAMES, SECTION_TEXTS } from './section-texts';

const COUNTS = Array.from({ length: MAX_SECTION_ITEMS }, (_, at) => at + 1);

function BannerFields({ part }: { part: Part<PageSection> }): ReactNode {
  return (
    <>
      <BilingualField part={part} name="eyebrow" label="Line above the heading" optional />
      <BilingualField part={part} name="title" label="Heading" />
      <BilingualField part={part} name="text" label="Words under it" optional isLong />
      <BilingualField part={part} name="button_label" label="Button" optional />
      <LinkField label="The button leads to" optional {...bind(part, 'button_to')} />
      <PictureChoice
        url={part.value.picture_url}
        error={part.field('picture_url').error}
        hint="Best at 1,600 × 1,200 px, with its subject in the middle"
        onChange={(url) => set(part, 'picture_url', url)}
      />
      {part.value.picture_url && (
        <BilingualField part={part} name="picture_alt" label="What the picture shows" optional />
      )}
    </>
  );
}

interface Props {
  part: Part<PageSection>;
  places: Places;
  /** An editor is heavy, so a closed section has none. */
  isOpen: boolean;
}

export function SectionFields({ part, places, isOpen }: Props): ReactNode {
  const { type, rule, hidden, count } = part.value;
  const isBanner = type === 'hero' || type === 'picture_text';
  const isCounted =
    ['categories', 'brands', 'goals'].includes(type) || (type === 'products' && rule !== 'chosen');
  const looks = SECTION_LOOKS[type];

  return (
    <>
      <MutedText>{SECTION_TEXTS[type][1]}</MutedText>
      {isBanner && <BannerFields part={part} />}
      {!isBanner && type !== 'promises' && type !== 'fills' && (
        <BilingualField
          part={part}
          name="title"
          label="Heading"
          optional
          hint={type === 'text' ? undefined : 'Without one, the shop gives it a plain one.'}
        />
      )}
      {type === 'text' && isOpen && <BodyEditors part={part} />}
      {type === 'products' && <ProductRuleFields part={part} places={places} />}
      {(looks || isCounted) && (
        <Fields>
          {looks && (
            <SelectField label="Look" {...bind(part, 'look')}>
              {looks.map((look) => (
                <option key={look} value={look}>
                  {LOOK_NAMES[look]}
                </option>
              ))}
            </SelectField>
          )}
          {isCounted && (
            <SelectField
              label="How many"
              {...part.field('count')}
              value={count}
              onChange={({ target }) => set(part, 'count', Number(target.value))}
            >
              {COUNTS.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </SelectField>
          )}
        </Fields>
      )}
      <ScheduleFields part={part} />
      <Checkbox
        label="Hide this section"
        checked={hidden}
        onChange={({ target }) => set(part, 'hidden', target.checked)}
      />
    </>
  );
}
