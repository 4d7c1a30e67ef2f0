import * as z from 'zod/mini';
import { textField } from '../common/fields';

export const optionalText = (max: number): z.ZodMiniDefault<ReturnType<typeof textField>> =>
  z._default(textField(max), '');

const LINK = /^(\/(?![/\\])\S*|https?:\/\/[^\s/]+\.[^\s/]+\S*|(mailto|tel):\S+|#\S+)?$/i;

/** A path of the shop, or a web, mail or phone address. It may be empty. */
export const linkField = z._default(
  textField(500).check(z.regex(LINK, 'Enter an address that starts with / or https://')),
  '',
);

const instantField = z._default(
  z.nullable(z.iso.datetime({ offset: true, error: 'Enter a day and a time' })),
  null,
);

/** Null at either end means no limit. */
export const scheduleShape = { starts_at: instantField, ends_at: instantField };

export interface Schedule {
  starts_at: string | null;
  ends_at: string | null;
}

export const endsAfterStart = z.refine<Schedule>(
  ({ starts_at, ends_at }) => !starts_at || !ends_at || Date.parse(starts_at) < Date.parse(ends_at),
  { message: 'The end must come after the start', path: ['ends_at'] },
);

/** The version that the editor started from. If another has been saved since, nothing changes. */
export const versionField = z.optional(z.int().check(z.gte(0)));
