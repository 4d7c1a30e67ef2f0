import { MAX_SEARCH_LENGTH } from '@afiya/contracts/catalog/listing';
import { color, IconButton, localPath, radius, searchIcon, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ComponentProps, ReactNode } from 'react';
import { useNavigate } from 'react-router';

const Form = styled.form({
  display: 'flex',
  inlineSize: '100%',
  padding: 3,
  border: `1px solid ${color.edge}`,
  borderRadius: radius.pill,
  background: color.surface,
  '&:has(input:focus)': { outline: `2px solid ${color.green}`, outlineOffset: -1 },
  '& input': {
    flex: 1,
    minInlineSize: 0,
    paddingInline: 18,
    border: 0,
    outline: 0,
    background: 'none',
  },
  '& ::placeholder': { color: color.muted },
  '& ::-webkit-search-cancel-button': { filter: 'grayscale(1)' },
});

interface Props extends ComponentProps<'input'> {
  /** The page that takes the text as `q`. */
  action: string;
  label: string;
}

/** A plain GET form, so it works before scripts arrive. */
export function SearchForm({ action, label, ...input }: Props): ReactNode {
  const navigate = useNavigate();
  return (
    <Form
      role="search"
      aria-label={label}
      action={localPath(action)}
      onSubmit={(event) => {
        event.preventDefault();
        const q = new FormData(event.currentTarget).get('q') as string;
        void navigate(`${action}?${new URLSearchParams({ q: q.trim() })}`);
      }}
    >
      <input
        type="search"
        name="q"
        dir="auto"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        maxLength={MAX_SEARCH_LENGTH}
        {...input}
      />
      <IconButton type="submit" label={t('Show results')} icon={searchIcon} />
    </Form>
  );
}
