import type { Release } from '@afiya/contracts/releases/registry';
import type { ComponentType, ReactNode } from 'react';
import { RemoteUnavailable } from '../../composition/load-outcome';
import type { Modules } from '../../composition/release-snapshot';
import type { Running } from './activity';
import type { LoadedRelease } from './loaded-releases';
import type { ReleaseModule } from './messages';
import type { Tracker } from './tracker';

interface Exposed {
  readonly Page: ComponentType<object>;
  readonly Fill: ComponentType<object>;
  loader(args: unknown): unknown;
  preload(args: unknown): unknown;
}

export interface RequestModules extends Modules {
  /** The remotes of the barred modules that the page asked for. */
  readonly leftOut: ReadonlySet<string>;
}

function Call({ callback }: { callback(): void }): null {
  callback();
  return null;
}

/** A single child, which leaves `useId` as it is in the browser. */
function After({ callback, children }: { callback(): void; children: ReactNode }): ReactNode {
  callback();
  return children;
}

function tracked(exposed: Exposed, running: Running, tracker: Tracker): Exposed {
  return {
    loader: (args) => tracker.follow(running, () => exposed.loader(args)),
    preload: (args) => tracker.follow(running, () => exposed.preload(args)),
    Page(props: object): ReactNode {
      tracker.enter(running);
      return <exposed.Page {...props} />;
    },
    // React renders depth first, so the second child runs when the whole fill is done. The browser
    // has an empty child in its place, or `useId` would give other ids there.
    Fill({ children, ...props }: { children?: ReactNode }): ReactNode {
      const leave = tracker.enter(running);
      // A frame's content is the page's code, and a loop in it must not be blamed on the frame.
      const content = children ? { children: <After callback={leave}>{children}</After> } : {};
      return (
        <>
          <exposed.Fill {...props} {...content} />
          <Call callback={leave} />
        </>
      );
    },
  };
}

/** A barred page's loader is barred too, since nothing would wait for it. */
function isBarred(
  { release, description }: Release,
  module: string,
  barred: readonly ReleaseModule[],
): boolean {
  const isItsLoader = (page: string): boolean =>
    description.routes.some((route) => route.module === page && route.loader === module);
  return barred.some(
    (each) => each.release === release && (each.module === module || isItsLoader(each.module)),
  );
}

/** The releases' modules as one request gets them: each tracked, and the barred ones missing. */
export function requestModules(
  releases: readonly LoadedRelease[],
  { task, barred }: { task: number; barred: readonly ReleaseModule[] },
  tracker: Tracker,
): RequestModules {
  const leftOut = new Set<string>();

  const peek: Modules['peek'] = ({ remote, module }) => {
    const owner = releases.find((each) => each.remote === remote);
    const exposed = owner?.modules?.get(module);
    if (!owner || !exposed) return undefined;
    const { release } = owner.release;
    if (isBarred(owner.release, module, barred)) return void leftOut.add(remote);
    return tracked(exposed as Exposed, { task, culprit: { remote, release, module } }, tracker);
  };

  return {
    leftOut,
    peek,
    load: async (ref) =>
      peek(ref) ?? Promise.reject(new RemoteUnavailable(`${ref.remote} is unavailable`)),
  };
}
