import type { ChosenProduct } from '@afiya/contracts/backoffice/taxonomy';
import { listProducts, type ListedProduct } from '@afiya/contracts/catalog/endpoints';
import { MAX_SEARCH_LENGTH } from '@afiya/contracts/catalog/listing';
import { MAX_PER_PAGE } from '@afiya/contracts/common/paging';
import { useHost } from '@afiya/platform';
import { Button, color, fontSize, radius, Row, Stack, TextField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { pluralise } from '../../shared/formatting';
import { MutedText } from '../../shared/layout/panel';
import { Thumbnail } from '../../shared/thumbnail';

const PAUSE_MS = 250;
const SHOWN = 6;

export const ProductRows = styled.ul({
  padding: 0,
  listStyle: 'none',
  fontSize: fontSize.sm,
  '& > li': {
    display: 'flex',
    alignItems: 'center',
    gap: 10,
    paddingBlock: 6,
    borderBlockStart: `1px solid ${color.line}`,
  },
  '& > li > *': { flex: 'none' },
  '& > li > [data-name]': { flex: 1, minInlineSize: 0, overflowWrap: 'anywhere' },
});

const Found = styled(ProductRows)({
  paddingInline: 12,
  borderRadius: radius.md,
  background: color.ground,
  '& > li:first-of-type': { border: 0 },
});

export const toChosen = ({ id, name, variants }: ListedProduct): ChosenProduct => ({
  id,
  name,
  image_url: variants[0]?.media[0]?.url ?? null,
  is_live: true,
});

interface Props {
  label: string;
  /** Keeps the search to one brand or category. */
  within: { brand_id?: number; category_id?: number };
  chosen: ChosenProduct[];
  /** How many more may be chosen. */
  room: number;
  verb: string;
  onAdd(products: ChosenProduct[]): void;
}

/** Finds live products as a shopper's search does. */
export function ProductFinder({
  label,
  within: { brand_id, category_id },
  chosen,
  room,
  verb,
  onAdd,
}: Props): ReactNode {
  const { api } = useHost();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [answer, setAnswer] = useState<{ q: string; found: ChosenProduct[] | null }>();
  const q = typed.trim();

  useEffect(() => {
    if (!q) return;
    const asking = new AbortController();
    const { signal } = asking;
    const timer = setTimeout(async () => {
      const query = { q, brand_id, category_id, per_page: MAX_PER_PAGE };
      const list = await api.call(listProducts, { query }, { signal }).catch(() => null);
      if (!signal.aborted) setAnswer({ q, found: list && list.data.map(toChosen) });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [api, q, brand_id, category_id]);

  const found =
    (q && answer?.found?.filter(({ id }) => !chosen.some((each) => each.id === id))) || [];

  function add(products: ChosenProduct[]): void {
    onAdd(products);
    // The button goes with its row.
    input.current?.focus({ preventScroll: true });
  }

  function status(): string {
    if (room <= 0) return 'That is as many as it can have. Remove one to choose another.';
    if (!q) return '';
    if (answer?.q !== q) return 'Searching…';
    if (!answer.found) return 'The shop could not be asked. Check your connection, and type again.';
    return found.length > 0
      ? `${pluralise(found.length, 'product')} found`
      : 'No other live product matches.';
  }

  return (
    <Stack gap={8}>
      <TextField
        ref={input}
        label={label}
        type="search"
        dir="auto"
        placeholder="A name, a brand or a tag"
        maxLength={MAX_SEARCH_LENGTH}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Row spread>
        <MutedText role="status">{status()}</MutedText>
        {found.length > 1 && found.length <= room && (
          <Button type="button" variant="quiet" size="sm" onClick={() => add(found)}>
            {verb} all {found.length}
          </Button>
        )}
      </Row>
      {room > 0 && found.length > 0 && (
        <Found aria-label="Products found">
          {found.slice(0, SHOWN).map((product) => (
            <li key={product.id}>
              <Thumbnail url={product.image_url} />
              <span data-name>
                <bdi>{product.name}</bdi>
              </span>
              <Button
                type="button"
                variant="secondary"
                size="sm"
                aria-label={`${verb} ${product.name}`}
                onClick={() => add([product])}
              >
                {verb}
              </Button>
            </li>
          ))}
        </Found>
      )}
    </Stack>
  );
}
