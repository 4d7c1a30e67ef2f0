import { Bdi, closeIcon, filterIcon, Icon, media, Row, t, Text, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { productCount } from '../../entities/product/counts';
import { Chip, chipStyles } from '../../shared/layout/chip';
import { useOnDemand } from '../../shared/use-on-demand';
import { FilterForm } from './filter-form';
import type { Listing } from './listing';
import { FailureNotice } from './listing-failure';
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
          {productCount(total)}
        </Count>
        <FilterButton href="#filters" aria-haspopup="dialog" onClick={open}>
          <Icon path={filterIcon} size={16} />
          {isFiltered ? t('Filter ({count})', { count: applied.length }) : t('Filter')}
        </FilterButton>
        <SortMenu sorts={controls.sorts} />
      </Row>
      {isFiltered && (
        <Row gap={8}>
          {applied.map(({ label, to }) => (
            <Chip
              key={to}
              to={to}
              preventScrollReset
              aria-label={t('Remove filter: {label}', { label })}
            >
              <Bdi>{label}</Bdi>
              <Icon path={closeIcon} size={14} />
            </Chip>
          ))}
          <Text size="sm">
            <TextLink to={clearAll} preventScrollReset>
              {t('Clear all')}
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
