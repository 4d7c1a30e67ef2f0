import { RendererStopped } from './renderer-process';

const MAX_ATTEMPTS = 3;

/** A task can be lost to another's fault. It is then sent again, unless `isFinal` says otherwise. */
export async function retryIfStopped<T>(
  attempt: () => Promise<T>,
  isFinal = (error: RendererStopped): boolean => error.isOwnFault,
): Promise<T> {
  for (let attempts = 1; ; attempts += 1) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof RendererStopped) || isFinal(error) || attempts === MAX_ATTEMPTS)
        throw error;
    }
  }
}
