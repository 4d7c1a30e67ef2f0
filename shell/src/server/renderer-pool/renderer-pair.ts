import type { StopReport } from '../renderer/messages';
import type { Renderer } from './renderer-process';

/** Two renderers, each started when it is first needed. When the main one stops, the standby becomes it. */
export interface RendererPair {
  main(): Renderer;
  standby(): Renderer;
  close(): Promise<unknown>;
}

export function createRendererPair(
  start: () => Renderer,
  onStop: (report: StopReport) => void,
): RendererPair {
  let main: Renderer | undefined;
  let standby: Renderer | undefined;
  let isClosed = false;

  function launch(): Renderer {
    if (isClosed) throw new Error('The shell is closing');
    const renderer = start();
    void renderer.stopped.then((report) => {
      if (isClosed) return;
      if (renderer === main) main = standby;
      standby = undefined;
      onStop(report);
    });
    return renderer;
  }

  return {
    main: () => (main ??= launch()),
    standby: () => (standby ??= launch()),
    close() {
      isClosed = true;
      return Promise.all([main?.close(), standby?.close()]);
    },
  };
}
