import { closeIcon, filterIcon, Icon, media, Row, Text, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { useOnDemand } from '../../shared/use-on-demand';
import { Chip, chipStyles } from '../../shared/layout/chip';
import { pluralise } from '../../shared/count-of';
import { FailureNotice } from './listing-failure';
import { FilterForm } from './filter-form';
import type { Listing } from './listing';
import { SortMenu } from './sort-menu';

const Count = styled(Text)({ flex: 1, whiteSpace: 'nowrap' });
const FilterButton = styled.a(chipStyles, { [media.desktop]: { display: 'none' } });

export function ListingToolbar({
  total,
  controls,
}: Pick<Listing, 'total' | 'controls'>): ReactNode {
  const { applied, clearAll } = controls;
  const { opened, open, close } = useOnDemand(() => import('./filter-drawer'));
  const isFiltered = applied.length > 0;
  return (
    <>
      <Row gap={8}>
        <Count role="status" size="sm" tone="muted">
          {pluralise(total, 'product')}
        </Count>
        <FilterButton href="#filters" aria-haspopup="dialog" onClick={open}>
          <Icon path={filterIcon} size={16} />
          {isFiltered ? `Filter (${applied.length})` : 'Filter'}
        </FilterButton>
        <SortMenu sorts={controls.sorts} />
      </Row>
      {isFiltered && (
        <Row gap={8}>
          {applied.map(({ label, to }) => (
            <Chip key={to} to={to} preventScrollReset aria-label={`Remove filter: ${label}`}>
              <bdi>{label}</bdi>
              <Icon path={closeIcon} size={14} />
            </Chip>
          ))}
          <Text size="sm">
            <TextLink to={clearAll} preventScrollReset>
              Clear all
            </TextLink>
          </Text>
        </Row>
      )}
      {!opened && <FailureNotice />}
      {opened && (
        <opened.FilterDrawer
          total={total}
          controls={controls}
          notice={<FailureNotice />}
          onClose={close}
        >
          <FilterForm controls={controls} />
        </opened.FilterDrawer>
      )}
    </>
  );
}
