import {
  descriptionSchema,
  RELEASE_FORMAT,
  type ReleaseDescription,
  type ReleaseRoute,
} from '@afiya/contracts/releases/description';
import type { ManifestRoute } from '@afiya/contracts/releases/manifest';
import type { Compilation } from 'webpack';
import * as z from 'zod/mini';
import { remoteLocales } from '../messages/messages-plugin';
import { sharedVersions } from '../versions';
import { exposedModules } from './exposed-modules';
import type { Survey } from './import-survey';
import type { RemoteBuild } from './remote-build';
import { usedChannels } from './used-channels';

function filesOfChunk(web: Compilation, chunk: string | undefined): string[] {
  const files = (chunk && web.namedChunkGroups.get(chunk)?.getFiles()) || [];
  return files.filter((file) => /^[^.]+\.(js|css)$/.test(file)).map((file) => `web/${file}`);
}

function describeRoute({ page, frame, slots = [], ...route }: ManifestRoute): ReleaseRoute {
  // A page may be stricter than its frame, and never less strict.
  const access = route.access === 'staff' ? route.access : (frame?.access ?? route.access);
  return {
    ...route,
    module: page,
    layout: frame?.layout ?? route.layout ?? 'default',
    access: access ?? 'public',
    slots: [...(frame ? [frame, ...frame.slots] : []), ...slots].map(({ name }) => name),
  };
}

export async function describeRelease(
  { folder, manifest, mode }: RemoteBuild,
  web: Compilation,
  survey: Survey,
): Promise<ReleaseDescription> {
  const described = descriptionSchema.safeParse({
    format: RELEASE_FORMAT,
    remote: manifest.remote,
    requires: Object.fromEntries(
      Object.entries(sharedVersions(folder)).map(([name, version]) => [name, `^${version}`]),
    ),
    imports: survey.imports,
    routes: manifest.routes.map(describeRoute),
    fills: manifest.fills.map(({ slot, module, order = 0 }) => ({
      slot: slot.name,
      module,
      order,
    })),
    actions: manifest.actions?.map(({ access = 'public', ...action }) => ({ ...action, access })),
    forwards: manifest.forwards ?? [],
    cookies: manifest.cookies,
    personalStorage: manifest.personalStorage,
    supports: manifest.supports,
    preload: manifest.preload,
    standalone: mode === 'production',
    locales: remoteLocales(folder),
    channels: await usedChannels(manifest, survey),
    modules: Object.fromEntries(
      exposedModules(manifest).map(({ module, chunk }) => [module, filesOfChunk(web, chunk)]),
    ),
  });
  if (described.success) return described.data;
  throw new Error(`src/manifest.ts is not valid:\n${z.prettifyError(described.error)}`);
}
