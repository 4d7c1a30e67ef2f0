import { PlatformContext } from '@afiya/platform/host';
import { CacheProvider, type EmotionCache } from '@emotion/react';
import type { ReactNode } from 'react';
import type { Visit } from './load-page';
import { ModulesContext } from './remote-page';

interface Props extends Pick<Visit, 'platform' | 'modules'> {
  readonly styles: EmotionCache;
  /** The router. */
  readonly children: ReactNode;
}

export function Shop({ platform, modules, styles, children }: Props): ReactNode {
  return (
    <CacheProvider value={styles}>
      <PlatformContext value={platform}>
        <ModulesContext value={modules}>{children}</ModulesContext>
      </PlatformContext>
    </CacheProvider>
  );
}
