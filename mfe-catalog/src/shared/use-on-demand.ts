import { useHost } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { useState, type MouseEvent } from 'react';

export interface OnDemand<Module> {
  /** The panel's module while the panel is open. */
  opened: Module | undefined;
  /** For a link whose own address serves before scripts arrive, and for opening in a new tab. */
  open(event: MouseEvent): void;
  close(): void;
}

/** A panel whose code is fetched when it is first opened. If that fails, the page stays as it is. */
export function useOnDemand<Module>(load: () => Promise<Module>): OnDemand<Module> {
  const { toast } = useHost();
  const [opened, setOpened] = useState<Module>();
  return {
    opened,
    open(event) {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      load().then(setOpened, () =>
        toast.show({
          type: 'danger',
          message: t('That could not be opened. Check your connection and try again'),
        }),
      );
    },
    close: () => setOpened(undefined),
  };
}
