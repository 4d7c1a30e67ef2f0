import type { TranslatedKind } from '@afiya/contracts/backoffice/limits';
import type { Untranslated } from '@afiya/contracts/backoffice/translations';
import type { PageMeta } from '@afiya/contracts/common/paging';
import { Badge, checkIcon, EmptyState } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { formatCount } from '../../shared/formatting';
import { editPath } from '../../shared/layout/admin-sections';
import { MutedText } from '../../shared/layout/panel';
import { Views } from '../../shared/lists/list-filters';
import { Lines, List, RowLink, SplitRow } from '../../shared/lists/list';

const KINDS: Record<TranslatedKind, [one: string, all: string]> = {
  shop: ['Shop', 'Shop'],
  category: ['Category', 'Categories'],
  brand: ['Brand', 'Brands'],
  tag: ['Tag', 'Tags'],
  product: ['Product', 'Products'],
};

function GapRow({ kind, name, missing, product_id: id }: Untranslated): ReactNode {
  const editor = id ? editPath(id) : kind === 'shop' && '/admin/settings';
  return (
    <SplitRow>
      <Lines>
        {editor ? (
          <RowLink to={editor} dir="auto">
            {name}
          </RowLink>
        ) : (
          <bdi>{name}</bdi>
        )}
        <MutedText>
          No Arabic {missing.join(', ')}
          {!editor && '. Add it in the sheet'}
        </MutedText>
      </Lines>
      <Badge>{KINDS[kind as TranslatedKind]?.[0] ?? kind}</Badge>
    </SplitRow>
  );
}

interface Props {
  data: Untranslated[];
  meta: PageMeta;
  counts: Record<string, number>;
}

export function UntranslatedList({ data, meta, counts }: Props): ReactNode {
  const views = Object.entries(KINDS).flatMap(([kind, [, label]]) => {
    const count = counts[kind];
    return count ? [[kind, `${label} (${formatCount(count)})`] as const] : [];
  });
  const empty = (
    <EmptyState title="Everything is translated" icon={checkIcon}>
      Products, brands, categories and tags that you add will be listed here until they have Arabic.
    </EmptyState>
  );
  return (
    <>
      {views.length > 0 && <Views of={{ '': 'All untranslated', ...Object.fromEntries(views) }} />}
      <List meta={meta} noun="untranslated item" empty={empty}>
        {data.map((gap, at) => (
          <GapRow key={at} {...gap} />
        ))}
      </List>
    </>
  );
}
