import { defineEndpoint } from '@afiya/contracts/common/endpoint';
import { MAX_SENT_MESSAGE, MAX_SENT_STACK } from '@afiya/contracts/releases/browser-reports';
import { listReleaseErrors } from '@afiya/contracts/releases/monitoring';
import { INTERNAL_PATHS } from '@afiya/contracts/releases/registry';
import { and, inArray } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import { createMemoryCounter } from '../../../core/rate-limits/memory-counter';
import { actorOf, requireRemoteAccess } from '../release-actor';
import { findRelease, findRemote, type ReleaseName } from '../release-store';
import { releases } from '../release-tables';
import { addToGroup, forgetOldGroups, listGroups } from './error-groups';
import { createFrameReader, framesOf } from './read-stack';
import { scrubMessage } from './scrub-message';
import type { ServingNow } from './serving-now';

const upTo = (length: number) => z._default(z.string().check(z.maxLength(length)), '');

const reportSchema = z.object({
  message: upTo(MAX_SENT_MESSAGE),
  stack: upTo(MAX_SENT_STACK),
  route: upTo(200),
  /** The release whose page, fill or loader failed, if a boundary caught it. */
  release: upTo(100),
});

const reportError = defineEndpoint({
  method: 'POST',
  path: INTERNAL_PATHS.errors,
  summary: 'For shells: an error in a browser. Answers with the release that it is counted against',
  access: 'public',
  body: reportSchema,
  response: z.object({ data: z.nullable(z.object({ remote: z.string(), release: z.string() })) }),
});

export function serveBrowserErrors(core: Core, servingNow: ServingNow): void {
  const { routes, db, clock, files, jobs } = core;
  const readFrame = createFrameReader(files);
  const fromAddress = createMemoryCounter(clock, { times: 120, minutes: 1 });
  const fromAnyone = createMemoryCounter(clock, { times: 1200, minutes: 1 });

  /** Anyone can send a report, so only its message is kept without being checked against a release. */
  async function record(report: z.infer<typeof reportSchema>): Promise<ReleaseName | null> {
    const claimed = framesOf(report.stack);
    const ids = [...claimed.map(({ release }) => release), report.release];
    const known = await db
      .select()
      .from(releases)
      .where(and(inArray(releases.id, ids), releases.isWhole));
    const frames = claimed.filter(({ remote, release, file }) =>
      known.some(
        (row) => row.id === release && row.remote === remote && file in row.description.files,
      ),
    );
    const blamed = known.find(({ id }) => id === (frames[0]?.release ?? report.release));
    if (!blamed) return null;

    const lines = [];
    for (const frame of frames) {
      const whose = frame.release === blamed.id ? '' : ` (${frame.remote} ${frame.release})`;
      lines.push(`at ${await readFrame(frame)}${whose}`);
    }
    const isRoute = [blamed, ...(await servingNow())].some(({ description }) =>
      description.routes.some(({ path }) => path === report.route),
    );
    await addToGroup(db, clock.now(), {
      release: blamed.id,
      message: scrubMessage(report.message),
      stack: lines.join('\n'),
      route: isRoute ? report.route : '',
    });
    return { remote: blamed.remote, release: blamed.id };
  }

  routes.serve(reportError, async ({ body, request }) => ({
    data: fromAddress(request.ip) && fromAnyone('') ? await record(body) : null,
  }));

  routes.serve(listReleaseErrors, async ({ params: { remote }, query: { release }, identity }) => {
    requireRemoteAccess(actorOf(identity), remote);
    await (release ? findRelease(db, { remote, release }) : findRemote(db, remote));
    return { data: await listGroups(db, remote, release) };
  });

  jobs.sweep('forget-browser-errors', () => forgetOldGroups(db, clock.now()), '23 3 * * *');
}
