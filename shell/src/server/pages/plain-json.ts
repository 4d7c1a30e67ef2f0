import type { State } from '@afiya/platform/host';
import type { StaticHandlerContext } from 'react-router';
import { matchedRoute } from '../../composition/matched-route';
import type { Outcome } from '../../composition/outcome';
import type { Part } from '../releases/composer';
import type { PageFaults } from './page-faults';

// A cycle or a BigInt cannot travel to the browser. These two make it cost its own remote alone.

function whyNotJson(value: unknown, what: string): Error | undefined {
  try {
    JSON.stringify(value);
    return undefined;
  } catch (cause) {
    return new Error(`${what} is not plain JSON`, { cause });
  }
}

/** The state without any slice that cannot be sent, which then reads as its initial value. */
export function sendableState(state: State, parts: readonly Part[], faults: PageFaults): State {
  const kept = Object.entries(state).filter(([name, value]) => {
    const error = whyNotJson(value, `The slice ${name}`);
    if (!error) return true;
    const owner = parts.find(
      ({ remote, release }) =>
        name.startsWith(`${remote}/`) || release.description.channels[name]?.owner === remote,
    );
    faults.report(error, owner?.remote ?? 'shell');
    return false;
  });
  return Object.fromEntries(kept);
}

/** Turns a loader's result that cannot be sent into the error screen. */
export function refuseUnsendableData(context: StaticHandlerContext, faults: PageFaults): void {
  const { id, route } = matchedRoute(context.matches);
  const error = whyNotJson(context.loaderData[id], "The loader's result");
  if (!error) return;
  faults.report(error, route?.remote ?? 'shell');
  context.loaderData[id] = { problem: { status: 500 } } satisfies Outcome;
}
