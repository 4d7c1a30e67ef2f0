import { freePort } from '../../free-port';
import { startAfiya, type Afiya, type Variables } from './afiya';
import { openNginx } from './nginx';

/** The ports as docs/operator/nginx.conf has them. */
const [FRONT, INNER] = ['8080', '4000'];
const MEMBERS = [
  ['4001', 'api'],
  ['4002', 'api'],
  ['3001', 'shell'],
  ['3002', 'shell'],
] as const;

export interface Cluster {
  url: string;
  /** Stops each process with SIGTERM and starts it again, one after another. */
  restartEach(): Promise<void>;
  close(): Promise<void>;
}

/** Two APIs and two shells, with nginx before each pair. */
export async function openCluster(folder: string, variables: Variables): Promise<Cluster> {
  const ports: Record<string, number> = {};
  for (const port of [FRONT, INNER, ...MEMBERS.map(([port]) => port)])
    ports[port] = await freePort();
  const url = `http://127.0.0.1:${ports[FRONT]}`;
  const shared = {
    ...variables,
    PUBLIC_URL: url,
    AFIYA_API_URL: `http://127.0.0.1:${ports[INNER]}`,
    AFIYA_TRUST_PROXY: '127.0.0.1',
  };
  const nginx = await openNginx(folder, ports);
  const running = new Map<string, Afiya>();

  async function restartEach(): Promise<void> {
    for (const [port, part] of MEMBERS) {
      await running.get(port)?.close();
      running.set(port, await startAfiya({ ...shared, PORT: String(ports[port]) }, part));
    }
  }
  async function close(): Promise<void> {
    for (const member of [...running.values()].reverse()) await member.close();
    await nginx.close();
  }

  await restartEach().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { url, restartEach, close };
}
