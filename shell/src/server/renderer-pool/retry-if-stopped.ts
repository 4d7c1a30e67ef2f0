import { RendererStopped } from './renderer-process';

/** A stop with a culprit does not come again in the main renderer, so more of those are sat out. */
const MAX_ATTEMPTS = { withCulprit: 10, without: 3 };

/** A task can be lost to another's fault. It is then sent again, unless `isFinal` says otherwise. */
export async function retryIfStopped<T>(
  attempt: () => Promise<T>,
  isFinal = (error: RendererStopped): boolean => error.isOwnFault,
): Promise<T> {
  for (let attempts = 1; ; attempts += 1) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof RendererStopped) || isFinal(error)) throw error;
      if (attempts >= MAX_ATTEMPTS[error.report.culprit ? 'withCulprit' : 'without']) throw error;
    }
  }
}
