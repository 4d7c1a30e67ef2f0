import { Icon, iconButtonStyles, localPath, searchIcon, t } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { useOnDemand } from '../shared/use-on-demand';

const SearchButton = styled.a(css(iconButtonStyles));

const loadPanel = () => import('../features/search/search-panel');
// Shoppers type as soon as they press the button, so the panel's code is fetched when they reach
// for it.
const fetchEarly = () => void loadPanel().catch(() => undefined);

export function Fill(): ReactNode {
  const { opened, open, close } = useOnDemand(loadPanel);
  return (
    <>
      <SearchButton
        href={localPath('/search')}
        aria-label={t('Search')}
        aria-haspopup="dialog"
        onPointerEnter={fetchEarly}
        onFocus={fetchEarly}
        onClick={open}
      >
        <Icon path={searchIcon} size={22} />
      </SearchButton>
      {opened && <opened.SearchPanel onClose={close} />}
    </>
  );
}
