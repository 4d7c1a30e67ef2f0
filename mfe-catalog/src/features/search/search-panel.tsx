import {
  closeIcon,
  color,
  Eyebrow,
  IconButton,
  media,
  Modal,
  Notice,
  radius,
  shadow,
  Stack,
  t,
  Text,
  VisuallyHidden,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { CategoryChips } from '../../entities/collection/category-chips';
import { useCloseOnNavigation } from '../../shared/use-close-on-navigation';
import { SearchForm } from './search-form';
import { SuggestionList } from './suggestion-list';
import { useSuggestions } from './use-suggestions';

const NONE = -1;

const Panel = styled(Modal)({
  '--enter-from': '0 -16px',
  inlineSize: '100%',
  maxInlineSize: 'none',
  maxBlockSize: '100dvh',
  margin: '0 auto auto',
  padding: 0,
  border: 0,
  background: color.ground,
  color: color.ink,
  boxShadow: shadow.floating,
  animation: 'afiya-enter .2s',
  scrollPaddingBlock: '84px 16px',
  '&::backdrop': { background: color.scrim },
  [media.tablet]: {
    inlineSize: 'min(680px,92vw)',
    maxBlockSize: '88dvh',
    marginBlockStart: '5dvh',
    borderRadius: radius.lg,
  },
});

const Head = styled.div({
  position: 'sticky',
  insetBlockStart: 0,
  zIndex: 1,
  display: 'flex',
  alignItems: 'center',
  gap: 6,
  paddingBlock: '16px 12px',
  paddingInline: '16px 10px',
  background: color.ground,
});

const Body = styled(Stack)({ padding: '8px 20px 20px' });

export function SearchPanel({ onClose }: { onClose: () => void }): ReactNode {
  const listId = useId();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const suggested = useSuggestions(typed.trim());
  const suggestions = suggested?.suggestions ?? [];
  const [reached, setReached] = useState({ among: suggested, place: NONE });
  const active = reached.among === suggested ? reached.place : NONE;
  const hasList = suggestions.length > 0;
  useCloseOnNavigation(onClose);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = event.key === 'Enter' && suggestions[active];
    // The arrow keys cycle through the suggestions and the text field itself.
    const ring = suggestions.length + 1;
    if (by) setReached({ among: suggested, place: ((active + 1 + by + ring) % ring) - 1 });
    else if (chosen) void navigate(chosen.to);
    // A search field would spend the first Escape on clearing itself.
    else if (event.key === 'Escape') onClose();
    else return;
    event.preventDefault();
  }

  return (
    <Panel aria-label={t('Search')} onClose={onClose}>
      <Head>
        <SearchForm
          action="/search"
          label={t('Search products and brands')}
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={hasList}
          aria-controls={hasList ? listId : undefined}
          aria-activedescendant={active === NONE ? undefined : `${listId}-${active}`}
          data-autofocus
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setReached({ among: suggested, place: NONE });
          }}
          onKeyDown={onKeyDown}
        />
        <IconButton label={t('Close')} icon={closeIcon} onClick={onClose} />
      </Head>
      <Body gap={12}>
        <VisuallyHidden role="status">
          {suggested?.suggestions &&
            t('{count, plural, one {# suggestion} other {# suggestions}}', {
              count: suggestions.length,
            })}
        </VisuallyHidden>
        {suggested?.suggestions === null && (
          <Notice tone="warning">
            {t('Suggestions are unavailable just now. Press Enter to search.')}
          </Notice>
        )}
        {suggested?.suggestions?.length === 0 && (
          <div>
            <Text strong>{t('No results found')}</Text>
            <Text size="sm" tone="muted">
              {t('Try fewer words, an ingredient or a brand.')}
            </Text>
          </div>
        )}
        {suggested?.remark && (
          <Text role="status" size="sm" tone="muted">
            {suggested.remark}
          </Text>
        )}
        {hasList ? (
          <SuggestionList id={listId} suggestions={suggestions} active={active} />
        ) : (
          <>
            <Eyebrow>{t('Browse a category')}</Eyebrow>
            <CategoryChips />
          </>
        )}
      </Body>
    </Panel>
  );
}
