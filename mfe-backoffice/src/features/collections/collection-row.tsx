import { moveList } from '@afiya/contracts/backoffice/taxonomy';
import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { ApiError, useHost } from '@afiya/platform';
import { Badge, color } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { collectionsPath, type PlacedSummary } from '../../entities/collection/collection-kinds';
import { pluralise } from '../../shared/formatting';
import { FAULT } from '../../shared/forms/form-problem';
import { useDone } from '../../shared/forms/use-form';
import { MutedText } from '../../shared/layout/panel';
import { Lines, RowLink } from '../../shared/lists/list';
import { MoveButtons, type Move } from '../../shared/lists/move-buttons';
import { MOVE_WORDS } from '../../shared/lists/moves';
import { Thumbnail } from '../../shared/thumbnail';

const Root = styled.li({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  '& > :last-child': { marginInlineEnd: -6 },
});
const Names = styled(Lines)({ flex: 1 });
const Branch = styled.span({
  flex: 'none',
  alignSelf: 'stretch',
  marginBlock: -12,
  borderInlineEnd: `2px solid ${color.line}`,
});
const Picture = styled.div({ flex: 'none' });

export function CollectionRow({ kind, list }: { kind: ListKind; list: PlacedSummary }): ReactNode {
  const host = useHost();
  const done = useDone();
  const { id, name, above, hidden, product_count } = list;

  async function move(to: Move): Promise<void> {
    try {
      await host.api.call(moveList, { params: { kind, id }, body: { to } });
      await done(`${name} has moved ${MOVE_WORDS[to]}`);
    } catch (error) {
      if (!(error instanceof ApiError)) host.report(error);
      host.toast.show({
        type: 'danger',
        message: error instanceof ApiError ? error.message : FAULT,
      });
    }
  }

  return (
    <Root>
      {above.map((each) => (
        <Branch key={each} />
      ))}
      <Picture>
        <Thumbnail url={list.shown_image_url} />
      </Picture>
      <Names>
        <RowLink to={`${collectionsPath(kind)}/${id}`}>
          <bdi>{name}</bdi>
        </RowLink>
        <MutedText>
          {product_count > 0
            ? pluralise(product_count, 'product')
            : 'No live products, so not listed'}
          {above.length > 0 && (
            <>
              {' '}
              · in <bdi>{above.at(-1)}</bdi>
            </>
          )}
        </MutedText>
        {hidden && <Badge tone="warning">Hidden</Badge>}
      </Names>
      <MoveButtons
        name={name}
        isFirst={list.isFirst}
        isLast={list.isLast}
        onMove={(to) => void move(to)}
      />
    </Root>
  );
}
