import * as s3 from '@aws-sdk/client-s3';
import type { Bucket } from '../config/bucket-config';
import { StartFailure } from '../start-failure';
import { CALLS_AT_ONCE, limitConcurrency } from './concurrency-limit';
import { isFileKey, requireFileKey, type FileStore } from './file-store';

const SOCKETS = { maxSockets: CALLS_AT_ONCE };
const CONNECTIONS = {
  connectionTimeout: 5000,
  socketTimeout: 30_000,
  httpAgent: SOCKETS,
  httpsAgent: SOCKETS,
};

/** Files in an S3-compatible bucket, which need not be public: the API serves them. */
export async function openBucketStore(bucket: Bucket): Promise<FileStore> {
  // The build holds a version that runs on Node 20, so its warning about later ones is not for us.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const { name: Bucket, region, endpoint, prefix: root, credentials } = bucket;
  const client = new s3.S3Client({
    region,
    endpoint,
    credentials,
    requestHandler: CONNECTIONS,
    // Other makers' servers seldom have a host name for each bucket, or Amazon's newer checksums.
    ...(endpoint && {
      forcePathStyle: true,
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
    }),
  });
  const objectAt = (key: string) => ({ Bucket, Key: root + requireFileKey(key) });

  async function hasKeysUnder(prefix: string): Promise<boolean> {
    const first = new s3.ListObjectsV2Command({ Bucket, Prefix: root + prefix, MaxKeys: 1 });
    return Boolean((await client.send(first)).Contents?.length);
  }

  await hasKeysUnder('').catch(({ name, message }: Error) => {
    throw new StartFailure(
      `The bucket ${Bucket} cannot be read (${name}: ${message}). Check the AFIYA_S3 variables.`,
    );
  });

  return limitConcurrency({
    async put(key, content) {
      await client.send(new s3.PutObjectCommand({ ...objectAt(key), Body: Buffer.from(content) }));
    },

    async get(key) {
      if (!isFileKey(key)) return null;
      try {
        const { Body } = await client.send(new s3.GetObjectCommand(objectAt(key)));
        const content = Buffer.from((await Body?.transformToByteArray()) ?? []);
        // A server that keeps real folders answers for one as if it were an empty file.
        return content.length === 0 && (await hasKeysUnder(`${key}/`)) ? null : content;
      } catch (error) {
        if (error instanceof s3.NoSuchKey) return null;
        throw error;
      }
    },

    delete: async (key) => void (await client.send(new s3.DeleteObjectCommand(objectAt(key)))),

    async list(prefix) {
      const keys: string[] = [];
      const pages = s3.paginateListObjectsV2({ client }, { Bucket, Prefix: root + prefix });
      for await (const { Contents = [] } of pages) {
        keys.push(...Contents.map(({ Key = '' }) => Key.slice(root.length)));
      }
      return keys.filter(isFileKey).sort();
    },
  });
}
