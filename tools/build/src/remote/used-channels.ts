import { pathToFileURL } from 'node:url';
import { describeChannels } from '@afiya/contracts/releases/describe-channel';
import type { ReleaseChannel } from '@afiya/contracts/releases/description';
import type { Manifest } from '@afiya/contracts/releases/manifest';
import type { Survey } from './import-survey';

/** The events, slices and slots that a remote owns or uses. */
export async function usedChannels(
  manifest: Manifest,
  { channelFiles }: Survey,
): Promise<Record<string, ReleaseChannel>> {
  const values: unknown[] = manifest.fills.map(({ slot }) => slot);
  for (const [file, used] of channelFiles) {
    const exported = (await import(pathToFileURL(file).href)) as Record<string, unknown>;
    const names = used === true ? Object.keys(exported) : [...used];
    values.push(...names.map((name) => exported[name]));
  }
  return describeChannels(values);
}
