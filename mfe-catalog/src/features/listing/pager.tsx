import { ButtonLink, Notice, Row, Stack, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { Fragment, useContext, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Chip } from '../../shared/layout/chip';
import type { Listing } from './listing';
import { causeOf, FailureContext } from './listing-failure';

const Root = styled(Stack)({ justifyItems: 'center', marginBlockStart: 32 });

export function Pager({
  listing,
  onAppend,
}: {
  listing: Listing;
  onAppend: (address: string) => void;
}): ReactNode {
  const { paging, skipped, cards, total } = listing;
  const { numbers, next } = paging;
  const navigate = useNavigate();
  const failure = useContext(FailureContext);
  if (numbers.length < 2) return null;

  return (
    <Root as="nav" aria-label={t('Pages')}>
      <Text size="sm" tone="muted">
        {t('Showing {first} to {last} of {total}', {
          first: skipped + 1,
          last: skipped + cards.length,
          total,
        })}
      </Text>
      {failure?.isOfMore && (
        <Notice tone="danger">
          {t('No more could be loaded.')} {causeOf(failure)}
        </Notice>
      )}
      {next && (
        <ButtonLink
          to={next.alone}
          rel="next"
          variant="secondary"
          size="lg"
          onClick={(event) => {
            if (event.ctrlKey || event.metaKey) return;
            event.preventDefault();
            onAppend(next.appended);
            void navigate(next.appended, { replace: true, preventScrollReset: true });
          }}
        >
          {failure?.isOfMore ? t('Try again') : t('Load more')}
        </ButtonLink>
      )}
      <Row gap={6}>
        {numbers.map(({ number, to, current }, place) => (
          <Fragment key={number}>
            {number > (numbers[place - 1]?.number ?? 0) + 1 && '…'}
            <Chip
              to={to}
              aria-label={t('Page {number}', { number })}
              aria-current={current ? 'page' : undefined}
            >
              {number}
            </Chip>
          </Fragment>
        ))}
      </Row>
    </Root>
  );
}
