// A provider's whole folder. The test copies it into the API's `providers`.
import * as z from 'zod/mini';

function createClient(baseUrl: string, apiKey: string) {
  async function call(path: string, body?: object) {
    const headers = { authorization: apiKey };
    const method = body ? 'POST' : 'GET';
    return (await fetch(baseUrl + path, { method, headers, body: JSON.stringify(body) })).json();
  }
  return {
    create: ({ reference, total, urls }) => call('/payments', { reference, amount: total, urls }),
    fetch: (id) => call(`/payments/${id}`),
    refund: (id, { amount }) => call(`/payments/${id}/refunds`, { amount }),
    readWebhook: async () => null,
  };
}

export const dunepay = {
  id: 50,
  slug: 'dunepay',
  name: 'DunePay',
  kind: 'instalments',
  keys: ['DUNEPAY_KEY', 'DUNEPAY_ACCOUNT'],
  options: z.object({ DUNEPAY_URL: z.optional(z.string()) }),
  wording: {
    subject: 'DunePay',
    label: 'Split it with DunePay',
    snippet: { text: 'Four parts of {amount} with DunePay.', details: ['It is made up.'] },
  },
  refusals: [],
  isLive: () => false,
  limits: () => ({ min: 100, max: 500_000 }),
  connect: ({ keys: [apiKey] }, { DUNEPAY_URL }) => createClient(DUNEPAY_URL, apiKey),
};
