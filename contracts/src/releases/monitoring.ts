import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { releaseIdSchema, remoteNameSchema } from './description';

export const VITALS = ['lcp', 'inp', 'cls'] as const;
export type Vital = (typeof VITALS)[number];

const errorGroupSchema = z.object({
  release: z.string(),
  message: z.string(),
  /** One frame a line, as the source's file, line and column where the release has a map. */
  stack: z.string(),
  /** A route's pattern, or empty on a page that no route has. */
  route: z.string(),
  count: z.number(),
  first_seen_at: z.string(),
  last_seen_at: z.string(),
});

/** LCP and INP are milliseconds. Null until a browser has measured it. */
const measureSchema = z.nullable(z.object({ p75: z.number(), samples: z.number() }));

const releaseVitalsSchema = z.object({
  remote: z.string(),
  release: z.string(),
  lcp: measureSchema,
  inp: measureSchema,
  cls: measureSchema,
});

export type ErrorGroup = z.infer<typeof errorGroupSchema>;
export type ReleaseVitals = z.infer<typeof releaseVitalsSchema>;

export const listReleaseErrors = defineEndpoint({
  method: 'GET',
  path: '/api/operator/releases/:remote/errors',
  summary: "A remote's errors in browsers: 500 groups at most, by newest release and then by count",
  access: 'release-keeper',
  params: z.object({ remote: remoteNameSchema }),
  query: z.object({ release: z.optional(releaseIdSchema) }),
  response: z.object({ data: z.array(errorGroupSchema) }),
});

export const listReleaseVitals = defineEndpoint({
  method: 'GET',
  path: '/api/operator/releases/vitals',
  summary: 'LCP, INP and CLS at the 75th percentile over 28 days, for each release that has any',
  access: 'release-keeper',
  query: z.object({ remote: z.optional(remoteNameSchema) }),
  response: z.object({ data: z.array(releaseVitalsSchema) }),
});

/** The largest values that Core Web Vitals count as good, and as needing improvement. */
const THRESHOLDS = { lcp: [2500, 4000], inp: [200, 500], cls: [0.1, 0.25] } as const;

export function ratingOf(vital: Vital, value: number): 'good' | 'needs work' | 'poor' {
  const [good, fair] = THRESHOLDS[vital];
  return value <= good ? 'good' : value <= fair ? 'needs work' : 'poor';
}

export function formatVital(vital: Vital, value: number): string {
  if (vital === 'cls') return String(value);
  return value >= 1000 ? `${value / 1000} s` : `${value} ms`;
}
