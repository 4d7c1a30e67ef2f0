import { isStylesheet } from '@afiya/contracts/releases/file-types';
import { SERVER_CONTAINER } from '@afiya/contracts/releases/layout';
import type { Release } from '@afiya/contracts/releases/registry';
import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import webpack from 'webpack';
import { describeRelease } from '../remote/describe-release';
import { ImportSurvey } from '../remote/import-survey';
import { readManifest } from '../remote/read-manifest';
import type { RemoteBuild } from '../remote/remote-build';
import { remoteServerConfig, remoteWebConfig } from '../remote/remote-config';
import { problemsOf } from '../webpack/compile';

/** A remote that runs from source. It stands in the registry as a release does. */
export interface SourceRelease {
  readonly release: Release;
  readonly output: string;
  readonly container: Buffer;
  /** The web build's, by which a tab knows whether it is behind. */
  readonly hash: string;
}

export interface BuildListener {
  built(source: SourceRelease): void;
  failed(remote: string, problems: string): void;
}

async function asRelease(build: RemoteBuild, web: webpack.Compilation): Promise<SourceRelease> {
  const description = await describeRelease(build, web, { imports: {}, channelFiles: new Map() });
  const container = await readFile(join(build.output, SERVER_CONTAINER));
  const hash = createHash('sha256').update(container).digest();
  const base = `/releases/${description.remote}/dev/`;
  const files = { [SERVER_CONTAINER]: `sha256-${hash.toString('base64')}` };
  // Scripts are not preloaded: they would have to match hashes, and these files keep changing.
  const modules = Object.fromEntries(
    Object.entries(description.modules).map(([name, all]) => [name, all.filter(isStylesheet)]),
  );
  return {
    output: build.output,
    container,
    hash: web.hash ?? '',
    release: {
      // A new id is what makes the shell load the new container.
      release: `dev-${hash.toString('hex').slice(0, 8)}-${web.hash?.slice(0, 4)}`,
      base_url: base,
      container_url: base + SERVER_CONTAINER,
      description: { ...description, modules, files, sizes: {} },
    },
  };
}

/** Builds a remote whenever its source changes. Resolves, with how to stop, after the first build. */
export async function watchRemote(
  folder: string,
  listener: BuildListener,
): Promise<() => Promise<unknown>> {
  const output = join(folder, 'node_modules/.cache/afiya/dev');
  const manifest = await readManifest(folder);
  const build: RemoteBuild = { folder, output, manifest, mode: 'development' };
  await rm(output, { recursive: true, force: true });
  const server = remoteServerConfig(build);
  server.plugins?.push(new ImportSurvey());

  const compiler = webpack([remoteWebConfig(build), server]);
  let latest: webpack.Stats[] = [];
  return new Promise((resolve) => {
    const watching = compiler.watch({ aggregateTimeout: 30 }, async (error, stats) => {
      try {
        if (!stats) throw error;
        // Only the builds that ran are reported.
        latest = compiler.compilers.map(
          (one, at) => stats.stats.find((each) => each.compilation.compiler === one) ?? latest[at],
        ) as webpack.Stats[];
        const problems = latest.map(problemsOf).find(Boolean);
        if (problems) throw new Error(problems);
        listener.built(await asRelease(build, latest[0]?.compilation as webpack.Compilation));
      } catch (problem) {
        listener.failed(manifest.remote, (problem as Error).message);
      }
      resolve(() => new Promise((closed) => watching?.close(closed)));
    });
  });
}
