import { randomUUID } from 'node:crypto';
import type { Variables } from '../core/config/environment';

/** An S3 server on loopback, as `.ci/with-seaweedfs` starts one. Without it tests use folders only. */
export const testBucketUrl = process.env.TEST_S3_URL || undefined;

/** The variables for an empty corner of that server's bucket: `http://key:secret@host/bucket`. */
export function emptyBucket(serverUrl: string): Variables {
  const { origin, username, password, pathname } = new URL(serverUrl);
  return {
    AFIYA_S3_ENDPOINT: origin,
    AFIYA_S3_BUCKET: pathname.slice(1),
    AFIYA_S3_PREFIX: randomUUID(),
    AFIYA_S3_REGION: 'us-east-1',
    AFIYA_S3_ACCESS_KEY_ID: username,
    AFIYA_S3_SECRET_ACCESS_KEY: password,
    AWS_EC2_METADATA_DISABLED: 'true',
  };
}
