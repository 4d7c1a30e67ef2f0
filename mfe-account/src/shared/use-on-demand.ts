import { useHost, type Host } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { useState, type ComponentType } from 'react';

export const showLoadFailure = ({ toast }: Host): void =>
  void toast.show({ type: 'danger', message: t('That did not load. Please try again') });

/**
 * Lazy-loads an overlay when it is first opened. Returns the component (null while closed), a
 * function that opens it and one that closes it.
 */
export function useOnDemand<Props>(
  load: () => Promise<ComponentType<Props>>,
): [ComponentType<Props> | null, () => void, () => void] {
  const host = useHost();
  const [Overlay, setOverlay] = useState<ComponentType<Props> | null>(null);
  const open = (): void =>
    void load().then(
      (loaded) => setOverlay(() => loaded),
      () => showLoadFailure(host),
    );
  return [Overlay, open, () => setOverlay(null)];
}
