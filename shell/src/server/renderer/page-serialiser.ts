import type { State } from '@afiya/platform/host';
import type { StaticHandlerContext } from 'react-router';
import { matchedRoute } from '../../composition/matched-route';
import type { Outcome } from '../../composition/load-outcome';
import type { PageData } from '../../composition/page-data';
import type { LoadedRelease } from './loaded-releases';
import type { PageFaults } from './page-faults';

/**
 * Turns one page's data into JSON. A cycle or a BigInt cannot be sent, and that must be known before
 * rendering, so that it harms only its own remote. The text made by that check is the text sent.
 */
export interface PageSerialiser {
  /** The state without any slice that cannot be sent, which then reads as its initial value. */
  checkState(state: State, parts: readonly LoadedRelease[]): State;
  /** Replaces a loader's result that cannot be sent with the error screen. */
  checkLoaderData(context: StaticHandlerContext): void;
  /** The members of an object, without its braces. */
  membersOf(record: object): string;
  /** The page's data up to the end of these slices, so that more can follow. */
  dataStart(data: PageData): string;
}

const snapshots = new WeakMap<PageData['snapshot'], string>();

/** It is the longest part of a page's data, and changes only with the releases. */
function snapshotJson(snapshot: PageData['snapshot']): string {
  const json = snapshots.get(snapshot) ?? JSON.stringify(snapshot);
  snapshots.set(snapshot, json);
  return json;
}

export function createPageSerialiser(faults: Pick<PageFaults, 'report'>): PageSerialiser {
  const serialised = new Map<unknown, string | undefined>();

  function jsonOf(value: unknown): string | undefined {
    if (!serialised.has(value)) serialised.set(value, JSON.stringify(value));
    return serialised.get(value);
  }

  function isSendable(value: unknown, what: string, owner: () => string | undefined): boolean {
    try {
      jsonOf(value);
      return true;
    } catch (cause) {
      faults.report(new Error(`${what} is not plain JSON`, { cause }), owner() ?? 'shell');
      return false;
    }
  }

  const membersOf = (record: object): string =>
    Object.entries(record)
      .filter(([, value]) => jsonOf(value) !== undefined)
      .map(([key, value]) => `${JSON.stringify(key)}:${jsonOf(value)}`)
      .join();

  return {
    membersOf,
    checkState(state, parts) {
      const ownerOf = (name: string) =>
        parts.find(
          ({ remote, release }) =>
            name.startsWith(`${remote}/`) || release.description.channels[name]?.owner === remote,
        )?.remote;
      return Object.fromEntries(
        Object.entries(state).filter(([name, value]) =>
          isSendable(value, `The slice ${name}`, () => ownerOf(name)),
        ),
      );
    },
    checkLoaderData({ matches, loaderData }) {
      const { id, route } = matchedRoute(matches);
      if (!isSendable(loaderData[id], "The loader's result", () => route?.remote))
        loaderData[id] = { problem: { status: 500 } } satisfies Outcome;
    },
    dataStart: ({ snapshot, state, loaderData, ...rest }) =>
      `{"snapshot":${snapshotJson(snapshot)},${membersOf(rest)},"loaderData":{${membersOf(loaderData)}},"state":{${membersOf(state)}`,
  };
}
