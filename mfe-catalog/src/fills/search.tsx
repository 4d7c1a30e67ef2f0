import { Icon, iconButtonStyles, searchIcon } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { useOnDemand } from '../shared/use-on-demand';

const SearchButton = styled.a(iconButtonStyles);

const loadPanel = () => import('../features/search/search-panel');
// Typing starts the moment the button is pressed, so its panel is fetched on the way there.
const fetchEarly = () => void loadPanel().catch(() => undefined);

export function Fill(): ReactNode {
  const { opened, open, close } = useOnDemand(loadPanel);
  return (
    <>
      <SearchButton
        href="/search"
        aria-label="Search"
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
