import type { PageMeta } from '@afiya/contracts/common/paging';
import { ButtonLink, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const Root = styled.nav({
  display: 'grid',
  gridTemplate: '"newer place older" / 1fr auto 1fr',
  alignItems: 'center',
  '& p': { gridArea: 'place' },
  '& [rel=prev]': { gridArea: 'newer', justifySelf: 'start' },
  '& [rel=next]': { gridArea: 'older', justifySelf: 'end' },
});

export function Pager({
  meta: { current_page: page, last_page: last },
}: {
  meta: PageMeta;
}): ReactNode {
  if (last === 1) return null;
  return (
    <Root aria-label={t('Pages')}>
      {page > 1 && (
        <ButtonLink variant="secondary" rel="prev" to={`?page=${page - 1}`}>
          {t('Newer')}
        </ButtonLink>
      )}
      <Text size="sm" tone="muted">
        {t('Page {page} of {last}', { page, last })}
      </Text>
      {page < last && (
        <ButtonLink variant="secondary" rel="next" to={`?page=${page + 1}`}>
          {t('Older')}
        </ButtonLink>
      )}
    </Root>
  );
}
