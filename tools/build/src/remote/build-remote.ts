import { DESCRIPTION_FILE } from '@afiya/contracts/releases/layout';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compile } from '../webpack/compile';
import { describeRelease } from './describe-release';
import { EndpointSurvey } from './endpoint-survey';
import { FEDERATION_MANIFEST, federationManifest } from './federation-manifest';
import { ImportSurvey } from './import-survey';
import { readManifest } from './read-manifest';
import type { RemoteBuild } from './remote-build';
import { remoteServerConfig, remoteWebConfig } from './remote-config';
import { usedEndpoints } from './used-endpoints';

/** Builds a remote into `dist`: `web/` for browsers, `server/` for the shell, and `release.json`. */
export async function buildRemote(folder: string): Promise<void> {
  const output = join(folder, 'dist');
  const build: RemoteBuild = {
    folder,
    output,
    manifest: await readManifest(folder),
    mode: 'production',
  };
  await rm(output, { recursive: true, force: true });

  // The server build is the one surveyed, since it holds every module.
  const survey = new ImportSurvey();
  const endpointSurvey = new EndpointSurvey();
  const server = remoteServerConfig(build);
  server.plugins?.push(survey, endpointSurvey);
  const [web] = await Promise.all([compile(remoteWebConfig(build)), compile(server)]);

  const description = await describeRelease(build, web.compilation, survey.result);
  description.endpoints = await usedEndpoints(endpointSurvey.result, folder);
  await writeFile(
    join(output, FEDERATION_MANIFEST),
    JSON.stringify(federationManifest(description)),
  );
  await writeFile(join(output, DESCRIPTION_FILE), `${JSON.stringify(description, null, 2)}\n`);
}
