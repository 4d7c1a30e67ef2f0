import { useHost, type Host } from '@afiya/platform';
import { useState, type ComponentType } from 'react';

export const sayNotLoaded = ({ toast }: Host): void =>
  void toast.show({ type: 'danger', message: 'That did not load. Please try again' });

/** An overlay whose code is fetched when it is first opened: itself while open, then open and close. */
export function useOnDemand<Props>(
  load: () => Promise<ComponentType<Props>>,
): [ComponentType<Props> | null, () => void, () => void] {
  const host = useHost();
  const [Overlay, setOverlay] = useState<ComponentType<Props> | null>(null);
  const open = (): void =>
    void load().then(
      (loaded) => setOverlay(() => loaded),
      () => sayNotLoaded(host),
    );
  return [Overlay, open, () => setOverlay(null)];
}
