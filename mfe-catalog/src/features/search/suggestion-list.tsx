import {
  arrowRightIcon,
  Badge,
  Bdi,
  color,
  Eyebrow,
  fontSize,
  Icon,
  Price,
  radius,
  Stack,
  t,
  Text,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ShopPicture } from '../../shared/pictures/shop-picture';
import { ALL_RESULTS, type Suggestion } from './use-suggestions';

const Option = styled(Link)({
  display: 'flex',
  alignItems: 'center',
  gap: 14,
  minBlockSize: 48,
  marginInline: -8,
  padding: '6px 8px',
  borderRadius: radius.md,
  lineHeight: 1.3,
  textDecoration: 'none',
  '& > div': { flex: 1, minInlineSize: 0 },
  '&:hover, &[aria-selected=true]': { background: color.greenSoft },
  '&[aria-selected=true]': { outline: `2px solid ${color.green}`, outlineOffset: -2 },
});

const Thumbnail = styled(ShopPicture)({ flex: '0 0 52px', borderRadius: radius.sm });
const SmallPrice = styled(Price)({
  flexDirection: 'column',
  alignItems: 'end',
  fontSize: fontSize.sm,
});

interface Props {
  id: string;
  suggestions: Suggestion[];
  /** The place of the one that the arrow keys have reached. */
  active: number;
}

export function SuggestionList({ id, suggestions, active }: Props): ReactNode {
  const groups = [...new Set(suggestions.map(({ group }) => group))];

  const option = ({ name, note, to, image, card }: Suggestion, place: number): ReactNode => (
    <Option
      key={to}
      id={`${id}-${place}`}
      ref={place === active ? (link) => link?.scrollIntoView({ block: 'nearest' }) : undefined}
      role="option"
      aria-selected={place === active}
      tabIndex={-1}
      to={to}
    >
      {image !== undefined && <Thumbnail src={image} alt="" sizes="52px" />}
      <div>
        <Text strong>
          <Bdi>{name}</Bdi>
        </Text>
        <Text size="sm" tone="muted">
          <Bdi>{note}</Bdi>
        </Text>
      </div>
      {card?.soldOut && <Badge>{t('Out of stock')}</Badge>}
      {card?.soldOut === false && <SmallPrice amount={card.price} former={card.former} />}
      {!card && <Icon path={arrowRightIcon} size={18} />}
    </Option>
  );

  return (
    <Stack id={id} role="listbox" aria-label={t('Suggestions')}>
      {groups.map((group) => (
        <div key={group} role="group" aria-label={group}>
          {group !== ALL_RESULTS && <Eyebrow aria-hidden>{group}</Eyebrow>}
          {suggestions.map((each, place) => each.group === group && option(each, place))}
        </div>
      ))}
    </Stack>
  );
}
