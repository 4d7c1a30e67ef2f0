import { StartFailure } from '../start-failure';
import type { Environment } from './environment';

export interface Bucket {
  name: string;
  region: string;
  /** Unset for Amazon's own S3. */
  endpoint: string | undefined;
  /** Empty, or ends in a slash. */
  prefix: string;
  /** Unset, the AWS SDK looks for its usual ones, such as the machine's role. */
  credentials: { accessKeyId: string; secretAccessKey: string } | undefined;
}

/** Half a set-up is refused: files would go to the data folder, which other processes do not see. */
export function readBucket(env: Environment): Bucket | undefined {
  const { AFIYA_S3_ACCESS_KEY_ID: accessKeyId, AFIYA_S3_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!env.AFIYA_S3_BUCKET) {
    if (!env.AFIYA_S3_ENDPOINT && !accessKeyId && !secretAccessKey) return undefined;
    throw new StartFailure('AFIYA_S3_BUCKET: Required beside the other AFIYA_S3 variables.');
  }
  if (!accessKeyId !== !secretAccessKey) {
    throw new StartFailure(
      'AFIYA_S3_ACCESS_KEY_ID and AFIYA_S3_SECRET_ACCESS_KEY: Set both, or neither.',
    );
  }
  return {
    name: env.AFIYA_S3_BUCKET,
    region: env.AFIYA_S3_REGION,
    endpoint: env.AFIYA_S3_ENDPOINT,
    prefix: env.AFIYA_S3_PREFIX.replace(/([^/])$/, '$1/'),
    credentials: accessKeyId && secretAccessKey ? { accessKeyId, secretAccessKey } : undefined,
  };
}
