import { sectionFields, type PageSection } from '@afiya/contracts/backoffice/pages';
import {
  MAX_SECTIONS,
  SECTION_TYPES,
  type SectionType,
} from '@afiya/contracts/catalog/section-kinds';
import { Badge, Button, color, SelectField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { FoldingRow, hasProblemAt } from '../../entities/content/folding-row';
import { itemsAt, set, type Part } from '../../entities/content/part';
import type { Places } from '../../entities/content/places';
import { shortMoment } from '../../shared/formatting';
import type { FormState } from '../../shared/forms/use-form';
import { Inset, MutedText, Panel } from '../../shared/layout/panel';
import { ItemButtons } from '../../shared/lists/item-buttons';
import { Rows } from '../../shared/lists/list';
import { SectionFields } from './section-fields';
import { SECTION_TEXTS } from './section-texts';

const Adding = styled(Inset)({
  gridTemplateColumns: 'minmax(0,1fr) auto',
  alignItems: 'end',
  paddingBlockStart: 14,
  borderBlockStart: `1px solid ${color.line}`,
});

function noteOf({ title, hidden, starts_at, ends_at }: PageSection): ReactNode {
  const times = [
    starts_at && `from ${shortMoment(starts_at)}`,
    ends_at && `until ${shortMoment(ends_at)}`,
  ].filter(Boolean);
  return (
    <>
      {title && <MutedText dir="auto">{title}</MutedText>}{' '}
      {hidden ? (
        <Badge tone="warning">Hidden</Badge>
      ) : (
        times.length > 0 && <MutedText>Shows {times.join(' ')}</MutedText>
      )}
    </>
  );
}

interface Props {
  page: Part<{ sections: PageSection[] }>;
  form: FormState;
  places: Places;
}

export function SectionList({ page, form, places }: Props): ReactNode {
  const { sections } = page.value;
  const [type, setType] = useState<SectionType>('picture_text');
  const [added, setAdded] = useState('');

  function replace(next: PageSection[]): void {
    // Refusals name a section by its place.
    form.clear();
    set(page, 'sections', next);
  }
  function add(): void {
    const section = sectionFields.parse({
      id: Date.now().toString(36),
      type,
      count: type === 'products' ? 8 : 6,
    });
    setAdded(section.id);
    replace([...sections, section]);
  }

  return (
    <Panel
      title="Sections"
      aside={sections.length === 0 && 'Add some to make a landing page'}
      flush
    >
      <Rows>
        {itemsAt(page, 'sections', (a: PageSection, b) => a.id === b.id).map((part, at) => {
          const [name] = SECTION_TEXTS[part.value.type];
          return (
            <FoldingRow
              key={part.value.id}
              name={name}
              note={noteOf(part.value)}
              needsAttention={
                hasProblemAt(form, `sections.${at}.`) || (part.value.id === added && !form.busy)
              }
              buttons={
                <ItemButtons
                  name={`${name}, section ${at + 1}`}
                  items={sections}
                  at={at}
                  onChange={replace}
                />
              }
            >
              {(isOpen) => <SectionFields part={part} places={places} isOpen={isOpen} />}
            </FoldingRow>
          );
        })}
      </Rows>
      {sections.length < MAX_SECTIONS && (
        <Adding gap={8}>
          <SelectField
            label="New section"
            value={type}
            onChange={({ target }) => setType(target.value as SectionType)}
          >
            {SECTION_TYPES.map((each) => (
              <option key={each} value={each}>
                {SECTION_TEXTS[each][0]}
              </option>
            ))}
          </SelectField>
          <Button type="button" variant="secondary" onClick={add}>
            Add
          </Button>
        </Adding>
      )}
    </Panel>
  );
}
