import { readBody, sendRequest } from '../../../../core/network/outgoing-request';

export interface DownloadLimits {
  bytes: number;
  /** For the whole download, redirects included. */
  milliseconds: number;
  redirects: number;
  allows(address: string): boolean;
}

const HEADERS = { accept: 'image/*', 'user-agent': 'Afiya importer' };

/** Throws an error whose message a merchant can read. */
export async function download(address: string, limits: DownloadLimits): Promise<Buffer> {
  const signal = AbortSignal.timeout(limits.milliseconds);
  try {
    let url = new URL(address);
    for (let hops = 0; hops <= limits.redirects; hops++) {
      const answer = await sendRequest(url, { headers: HEADERS, signal, allows: limits.allows });
      if (answer.statusCode === 200) return await readBody(answer, limits.bytes);
      answer.destroy();
      const { location } = answer.headers;
      if (!location || !String(answer.statusCode).startsWith('3'))
        throw new Error(`Its host answered ${answer.statusCode}`);
      url = new URL(location, url);
    }
  } catch (error) {
    throw signal.aborted
      ? new Error(`It took longer than ${limits.milliseconds / 1000} seconds`)
      : error;
  }
  throw new Error(`It redirects more than ${limits.redirects} times`);
}
