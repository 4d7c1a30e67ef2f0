import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { parse } from 'yaml';
import { packageFile } from '../../package-file';
import { SETTINGS, shopDriver } from '../../testing/shop-driver';
import { openTestShop } from '../../testing/test-shop';

// The providers' OpenAPI files are theirs, so they are not in this repository.
const folder = process.env.PROVIDER_DESCRIPTIONS ?? packageFile('../../shared/data/providers');
const FILES = { tabby: 'tabby.openapi.yaml', tamara: 'tamara.openapi.json' };
const hasFiles = Object.values(FILES).every((file) => existsSync(join(folder, file)));
if (!hasFiles) {
  process.stderr.write(
    "Left out: the check against Tabby's and Tamara's OpenAPI files. Set PROVIDER_DESCRIPTIONS to their folder.\n",
  );
}

/** Where a provider's file contradicts its own guides and examples. */
function isKnownGap(provider, exchange, { keyword, instancePath, params }) {
  // The eligibility check is the checkout call with only an amount and a buyer.
  if (provider === 'tabby')
    return keyword === 'required' && exchange.sent?.payment && !exchange.sent.payment.order;
  // A few amounts are typed as text, and shown as numbers.
  return keyword === 'type' && params.type === 'string' && instancePath.endsWith('_amount/amount');
}

(hasFiles ? describe : describe.skip)("the providers' own descriptions", () => {
  let shop;
  beforeAll(async () => {
    shop = await openTestShop({ AFIYA_SANDBOX: '1' });
    const at = shopDriver(shop);
    await shop.operator('PUT', '/api/operator/settings', SETTINGS);
    shop.routes.identifyWith(async (token) =>
      token === 'regular' ? { kind: 'customer', customerId: 1, role: null } : null,
    );
    await at.settle();
    const B = await at.product('B', { stock: 99 });

    for (const payment_provider of [3, 4]) {
      const cart = await at.cartOf([[B, 3]], await at.code());
      for (const phone_number of ['0501234567', '0500000002']) {
        const body = {
          cart_uuid: cart.cart_uuid,
          delivery_method: 'standard',
          buyer: { email: 'a@example.com', phone_number },
        };
        await shop.request('POST', '/api/checkout/payment-options', { body });
      }
      const refunded = await at.place(cart, { payment_provider }, 'regular');
      await at.follow(await at.choose(refunded, 'pay'));
      for (const status of ['packed', 'dispatched']) await at.setStatus(refunded, status);
      await at.settle();
      await at.refund(refunded, { amount: 10 });
      await at.settle();

      const voided = await at.place(
        await at.cartOf([[B, 1]]),
        { payment_provider, delivery_method: 'pickup' },
        'regular',
      );
      await at.cancel(voided);
      await at.follow(await at.choose(voided, 'pay'));
      await at.settle();
    }
  });
  afterAll(() => shop.close());

  test.each([
    [
      'tabby',
      [
        '/api/v1/webhooks',
        '/api/v2/checkout',
        '/api/v2/payments/{id}',
        '/api/v2/payments/{id}/captures',
        '/api/v2/payments/{id}/close',
        '/api/v2/payments/{id}/refunds',
      ],
    ],
    [
      'tamara',
      [
        '/checkout',
        '/orders/{order_id}',
        '/orders/{order_id}/authorise',
        '/orders/{order_id}/cancel',
        '/payments/capture',
        '/payments/simplified-refund/{order_id}',
        '/pre-checkout/v1/eligibility',
      ],
    ],
  ])(
    "%s's fits every request of the adapter and every answer of the fake",
    (provider, expectedPaths) => {
      const { paths, components } = parse(readFileSync(join(folder, FILES[provider]), 'utf8'));
      const ajv = new Ajv({
        strict: false,
        allErrors: true,
        validateFormats: false,
        validateSchema: false,
      });
      const resolved = (part) =>
        part?.$ref
          ? part.$ref
              .split('/')
              .slice(2)
              .reduce((at, key) => at[key], components)
          : part;
      const seen = new Set();
      const problems = [];

      for (const exchange of shop.domains.fakes.exchanges.filter(
        (each) => each.provider === provider && each.status === 200,
      )) {
        const path = Object.keys(paths).find((each) =>
          new RegExp(`^${each.replace(/{\w+}/g, '[^/]+')}$`).test(exchange.path),
        );
        const { requestBody, responses } = paths[path][exchange.method.toLowerCase()];
        seen.add(path);
        for (const [side, described] of [
          ['sent', requestBody],
          ['answer', responses[200]],
        ]) {
          const schema = resolved(described)?.content?.['application/json']?.schema;
          const validate = schema && ajv.compile({ ...schema, components });
          if (!validate || validate(exchange[side])) continue;
          const errors = validate.errors.filter(
            (error) => !(side === 'sent' && isKnownGap(provider, exchange, error)),
          );
          problems.push(
            ...errors.map(
              ({ instancePath, message }) =>
                `${exchange.method} ${path} ${side}${instancePath} ${message}`,
            ),
          );
        }
      }
      expect([...new Set(problems)]).toEqual([]);
      expect([...seen].sort()).toEqual(expectedPaths);
    },
  );
});
