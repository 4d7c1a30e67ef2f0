import type { NavigationItem } from '@afiya/contracts/shell/navigation';
import { Bdi, chevronDownIcon, Icon, localPath, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useOnDemand } from '../../shared/use-on-demand';

/** Opens a panel under the header: an item's second level, or the catalogue. */
export function PanelLink({ item }: { item?: NavigationItem }): ReactNode {
  const panel = useOnDemand(() => import('./navigation-panel'));
  const to = item ? item.to || (item.children[0]?.to ?? '') : '/shop';
  return (
    <>
      <a
        href={to.startsWith('/') ? localPath(to) : to}
        aria-expanded={!!panel.opened}
        onClick={(event) => {
          if (!panel.opened) return panel.open(event);
          event.preventDefault();
          panel.close();
        }}
      >
        {item ? <Bdi>{item.label}</Bdi> : t('Shop')}
        <Icon path={chevronDownIcon} size={16} />
      </a>
      {panel.opened && <panel.opened.NavigationPanel item={item} onClose={panel.close} />}
    </>
  );
}
