import { suggest } from '@afiya/contracts/catalog/endpoints';
import { MAX_SEARCH_LENGTH } from '@afiya/contracts/catalog/listing';
import type { Product } from '@afiya/contracts/catalog/product';
import { withVat } from '@afiya/contracts/common/amounts';
import { useHost } from '@afiya/platform';
import {
  Bdi,
  Button,
  formatAed,
  joinParts,
  t,
  Text,
  TextField,
  VisuallyHidden,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { messageOf } from '../../entities/cart/cart-queue';
import type { NamedLine } from '../../entities/subscription/line-editor';
import { PictureRow } from '../../shared/picture-row';

const PAUSE_MS = 250;

const Found = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  alignItems: 'center',
  gap: 12,
});

function linesOf({ name, variants }: Product): NamedLine[] {
  return variants
    .filter(({ stock }) => stock > 0)
    .map(({ id, value, price, discounted_price, vat, media }) => ({
      product_variant_id: id,
      quantity: 1,
      name,
      detail: joinParts(
        [
          value,
          t('{price} before your discount', {
            price: formatAed(withVat(discounted_price ?? price, vat).amount),
          }),
        ],
        ' · ',
      ),
      picture: media[0]?.url,
    }));
}

export function ProductFinder({
  taken,
  onAdd,
}: {
  taken: number[];
  onAdd: (line: NamedLine) => void;
}): ReactNode {
  const { api } = useHost();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [answer, setAnswer] = useState<{ q: string; lines: NamedLine[]; failure?: string }>();
  const q = typed.trim();

  useEffect(() => {
    if (!q) return;
    const stop = new AbortController();
    const timer = setTimeout(() => {
      api.call(suggest, { query: { q } }, { signal: stop.signal }).then(
        ({ products }) => setAnswer({ q, lines: products.flatMap(linesOf) }),
        (error) => stop.signal.aborted || setAnswer({ q, lines: [], failure: messageOf(error) }),
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [api, q]);

  const current = answer?.q === q ? answer : undefined;
  const lines = current?.lines.filter((line) => !taken.includes(line.product_variant_id)) ?? [];
  const outcome =
    lines.length > 0
      ? t('{count} found', { count: lines.length })
      : t('Nothing else in stock matches');

  function add(line: NamedLine): void {
    onAdd(line);
    setTyped('');
    field.current?.focus();
  }

  return (
    <>
      <TextField
        ref={field}
        type="search"
        label={t('Add a product')}
        placeholder={t('Search by name or brand')}
        maxLength={MAX_SEARCH_LENGTH}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Text role="status" size="sm" tone="muted">
        {q && (current ? (current.failure ?? outcome) : t('Searching…'))}
      </Text>
      {lines.map((line) => (
        <Found key={line.product_variant_id}>
          <PictureRow src={line.picture} size={44}>
            <Text size="sm" strong>
              <Bdi>{line.name}</Bdi>
            </Text>
            <Text size="xs" tone="muted">
              <Bdi>{line.detail}</Bdi>
            </Text>
          </PictureRow>
          <Button size="sm" variant="secondary" onClick={() => add(line)}>
            {t('Add')} <VisuallyHidden>{joinParts([line.name, line.detail])}</VisuallyHidden>
          </Button>
        </Found>
      ))}
    </>
  );
}
