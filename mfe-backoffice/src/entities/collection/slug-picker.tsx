import { MAX_PROMOTED_LISTS } from '@afiya/contracts/backoffice/promotion-limits';
import { tagSlug } from '@afiya/contracts/catalog/paths';
import { Checkbox, color, controlStyles, fontSize, radius } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { MutedText } from '../../shared/layout/panel';

const MAX_SHOWN = 60;

export interface Option {
  slug: string;
  name: string;
}

const Group = styled.fieldset({
  minInlineSize: 0,
  '& > legend': { marginBlockEnd: 6, fontSize: fontSize.sm, fontWeight: 500 },
  '& > input': { ...controlStyles, minBlockSize: 40, paddingBlock: 6 },
});

const Options = styled.div({
  position: 'relative',
  display: 'grid',
  alignContent: 'start',
  gridAutoRows: 'max-content',
  rowGap: 8,
  blockSize: 196,
  marginBlockStart: 6,
  padding: '10px 12px',
  borderRadius: radius.md,
  background: color.ground,
  fontSize: fontSize.sm,
  overflowY: 'auto',
  overflowWrap: 'anywhere',
});

interface Props {
  label: string;
  options: Option[];
  chosen: string[];
  /** Offers whatever is typed, for a tag that no product has yet. */
  takesNew?: boolean;
  onChange(chosen: string[]): void;
}

export function SlugPicker({ label, options, chosen, takesNew, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  // What was chosen leads, but a row does not move while it is being ticked.
  const [leading, setLeading] = useState(chosen);
  const wanted = tagSlug(typed);
  const unknown = [...new Set([...leading, ...chosen, ...(takesNew && wanted ? [wanted] : [])])]
    .filter((slug) => !options.some((option) => option.slug === slug))
    .map((slug) => ({ slug, name: slug }));
  const found = [...options, ...unknown]
    .filter(({ name, slug }) => tagSlug(name).includes(wanted) || slug.includes(wanted))
    .sort((a, b) => Number(leading.includes(b.slug)) - Number(leading.includes(a.slug)));
  const shown = found.filter(({ slug }, at) => at < MAX_SHOWN || chosen.includes(slug));

  return (
    <Group>
      <legend>
        {label} {chosen.length > 0 && <MutedText>{chosen.length} chosen</MutedText>}
      </legend>
      <input
        type="search"
        dir="auto"
        aria-label={`Find ${label.toLowerCase()}`}
        placeholder={takesNew ? 'Find or add' : 'Find'}
        maxLength={100}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setLeading(chosen);
        }}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Options>
        {shown.map(({ slug, name }) => (
          <Checkbox
            key={slug}
            label={<bdi>{name}</bdi>}
            name={label.toLowerCase()}
            value={slug}
            checked={chosen.includes(slug)}
            disabled={chosen.length >= MAX_PROMOTED_LISTS && !chosen.includes(slug)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, slug] : chosen.filter((each) => each !== slug))
            }
          />
        ))}
        {found.length === 0 && (
          <MutedText>{typed ? 'Nothing matches.' : 'There are none yet.'}</MutedText>
        )}
        {found.length > shown.length && <MutedText>Type to find the others.</MutedText>}
      </Options>
    </Group>
  );
}
