import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

/** Its API and its payment page, for one payment. */
export async function startFakeDunePay() {
  const payment: any = { id: 'only', currency: 'AED', state: 'pending', returned: 0 };
  const server = createServer(async (request, response) => {
    const answer = (body: object) => response.end(JSON.stringify(body));
    switch (`${request.method} ${request.url}`) {
      case 'POST /payments':
        return answer(Object.assign(payment, await json(request), { url: `${url}/page` }));
      case 'GET /payments/only':
        return answer(payment);
      case 'POST /payments/only/refunds':
        payment.returned += ((await json(request)) as any).amount;
        return answer({ state: 'done' });
      case 'POST /page':
        payment.state = 'captured';
        return response.writeHead(303, { location: payment.urls.success }).end();
      default:
        return response
          .writeHead(200, { 'content-type': 'text/html' })
          .end('<form method="post"><button>Pay DunePay</button></form>');
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, payment, close: () => server.close().closeAllConnections() };
}
