import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Faults } from '@afiya/contracts/backoffice/sandbox';
import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import type { Order } from '@afiya/contracts/cart-checkout/order';
import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import type { VariantInput } from '../domains/catalog';
import { variants } from '../domains/catalog/catalog-tables';
import { saveProducts } from '../domains/catalog/saving/save-products';
import { taxDocuments } from '../domains/ordering/invoices/invoice-tables';
import type { FakeProviders } from '../sandbox/fakes/fake-providers';
import type { TestAnswer, TestShop } from './test-shop';

export const PRICES = { A: 10_500, B: 4200, C: 1061 };

export const ADDRESS = {
  emirate: 'Dubai',
  area: 'Al Barsha',
  street: '12 Example Street',
  building: 'Palm Court',
};

export const SETTINGS = {
  delivery_fee: 15.75,
  free_delivery_threshold: 200,
  express_delivery_fee: 26.25,
  express_free_delivery_threshold: 400,
  // Every test's shopper has the same phone number.
  cod_max_total: 500_000,
};

export interface Placed {
  data: Order;
  order_token: string;
  redirect_url?: string;
}

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- a bag of shorthands for tests */
/** Shorthands for stocking a test shop and buying from it. Each test makes its own products and codes. */
export function shopDriver(shop: TestShop) {
  const post = (url: string, body: object, token?: string) =>
    shop.request('POST', url, { body, token });

  function bodyOf<Body>({ status, body }: TestAnswer): Body {
    if (status !== 200) throw new Error(`Refused with ${status}: ${JSON.stringify(body)}`);
    return body as Body;
  }

  async function product(
    name: string,
    { zeroRated, ...variant }: VariantInput & { zeroRated?: boolean } = {},
  ): Promise<number> {
    const price = PRICES[name as keyof typeof PRICES];
    const input = {
      sourceKey: randomUUID(),
      name,
      brand: 'Example',
      zeroRated,
      variants: [{ price, counted: true, stock: 20, ...variant }],
    };
    const [saved] = await shop.db.transaction((tx) =>
      saveProducts(tx, [input], { now: shop.clock.now(), defaultBrand: 'Example' }),
    );
    if (!saved || saved.outcome === 'refused') throw new Error(`Cannot save ${name}`);
    return saved.variantIds[0] as number;
  }

  async function code(terms: object = { percent_off: 10 }): Promise<string> {
    const name = `CODE${randomUUID().slice(0, 8).toUpperCase()}`;
    bodyOf(await shop.operator('POST', '/api/operator/coupons', { code: name, ...terms }));
    return name;
  }

  const add = (uuid: string | null, variantId: number, quantity = 1) =>
    post('/api/cart/add', { uuid, product_variant_id: variantId, quantity });
  const apply = (cart: Cart, coupon_code: string) =>
    post('/api/coupon/apply', { cart_uuid: cart.cart_uuid, coupon_code });

  async function cartOf(
    lines: [variantId: number, quantity: number][],
    coupon?: string,
  ): Promise<Cart> {
    let cart: Cart | undefined;
    for (const line of lines) cart = bodyOf<Cart>(await add(cart?.cart_uuid ?? null, ...line));
    return coupon ? bodyOf<Cart>(await apply(cart as Cart, coupon)) : (cart as Cart);
  }

  function checkoutBody(
    cart: Cart,
    changes: { delivery_method?: DeliveryMethod } & Record<string, unknown> = {},
  ): object {
    const { delivery_method = 'standard' } = changes;
    return {
      cart_uuid: cart.cart_uuid,
      customer: {
        first_name: 'Test',
        last_name: 'Shopper',
        email: `${cart.cart_uuid}@example.com`,
        phone_number: '050 123 4567',
      },
      delivery_method,
      address: ADDRESS,
      payment_provider: 1,
      expected_total: cart.delivery[delivery_method].total.amount,
      ...changes,
    };
  }

  const checkout = (cart: Cart, changes?: Record<string, unknown>, token?: string) =>
    post('/api/checkout', checkoutBody(cart, changes), token);
  const place = async (cart: Cart, changes?: Record<string, unknown>, token?: string) =>
    bodyOf<Placed>(await checkout(cart, changes, token));
  const reread = async ({ data }: Placed) =>
    bodyOf<Placed>(await shop.operator('GET', `/api/operator/orders/${data.reference_number}`))
      .data;
  const follow = async (url: string) => (await shop.request('GET', url)).headers.location;
  const paymentId = ({ redirect_url = '' }: Placed) => redirect_url.split('/').at(-1) ?? '';
  const local = (url = '') => url.replace(shop.config.publicUrl, '');

  /** Lets every webhook arrive and every job run. Answers with the jobs' failures. */
  async function settle(): Promise<unknown[]> {
    await shop.domains.fakes?.idle();
    const failures = await shop.jobs.drain();
    await shop.domains.fakes?.idle();
    return [...failures, ...(await shop.jobs.drain())];
  }

  return {
    product,
    code,
    add,
    apply,
    cartOf,
    checkoutBody,
    checkout,
    settle,
    paymentId,
    place,
    /** Fills a cart and places its order. */
    order: async (
      lines: Parameters<typeof cartOf>[0],
      changes?: Record<string, unknown>,
      coupon?: string,
    ) => place(await cartOf(lines, coupon), changes),
    getCart: (cart: Cart) => shop.request('GET', `/api/cart/${cart.cart_uuid}`),
    patch: async (id: number, body: object) =>
      bodyOf(await shop.operator('PATCH', `/api/operator/variants/${id}`, body)),
    stockOf: async (id: number) =>
      (await shop.db.select().from(variants).where(eq(variants.id, id)))[0]?.stock,
    reread,
    setStatus: ({ data }: Placed, status: string, more: object = {}) =>
      shop.operator('POST', `/api/operator/orders/${data.reference_number}/status`, {
        status,
        ...more,
      }),
    async deliver({ data }: Placed, parcel: object = {}) {
      for (const step of [
        { status: 'packed' },
        { status: 'dispatched', ...parcel },
        { status: 'delivered' },
      ])
        bodyOf(
          await shop.operator('POST', `/api/operator/orders/${data.reference_number}/status`, step),
        );
    },
    correct: ({ data }: Placed, body: object) =>
      shop.operator('PATCH', `/api/operator/orders/${data.reference_number}`, body),
    /** What each of the order's invoices and credit notes holds, oldest first. */
    documentsOf: async ({ data }: Placed) =>
      (
        await shop.db
          .select()
          .from(taxDocuments)
          .where(eq(taxDocuments.orderReference, data.reference_number))
          .orderBy(taxDocuments.id)
      ).map(({ content }) => content),
    refund: ({ data }: Placed, body: object) =>
      shop.operator('POST', `/api/operator/orders/${data.reference_number}/refunds`, {
        reason: 'Damaged',
        ...body,
      }),
    cancel: ({ data, order_token }: Placed) =>
      post(`/api/orders/${data.reference_number}/cancel`, { token: order_token }),
    claimPurchase: ({ data, order_token }: Placed) =>
      post(`/api/orders/${data.reference_number}/purchase-event`, { token: order_token }),
    /** Oldest first. */
    mailOf: async ({ data }: Placed) =>
      bodyOf<{ data: { subject: string; text: string; html: string }[] }>(
        await shop.operator('GET', `/api/operator/mail?to=${data.customer.email}`),
      ).data.reverse(),
    faults: async (faults: Faults) =>
      bodyOf(await shop.operator('PUT', '/api/operator/sandbox/faults', faults)),
    /** Presses a button on the provider's page, and answers with where the shopper is sent. */
    choose: async (placed: Placed, choice: string) =>
      local(
        (await shop.request('POST', `${local(placed.redirect_url)}/${choice}`)).headers.location,
      ),
    follow,
    /** Follows the order's payment link as far as the provider's page. */
    openLink: async (placed: Placed) => ({
      redirect_url: await follow((await reread(placed)).payment.due?.url ?? ''),
    }),
    /** Gives money back as the merchant would at the provider's own site. Answers whether it was taken. */
    async refundInDashboard(placed: Placed, amount: number): Promise<boolean> {
      const { ledger, origins, secret } = shop.domains.fakes as FakeProviders;
      const { id, provider, captures } = await ledger.use(paymentId(placed));
      const total_amount = { amount, currency: 'AED' };
      const isCaptured = captures.length > 0;
      const calls = {
        stripe: [
          '/v1/refunds',
          new URLSearchParams({ payment_intent: `pi_${id}`, amount: `${toFils(amount)}` }),
        ],
        tabby: [
          `/api/v2/payments/${id}/refunds`,
          { amount: amount.toFixed(2), reference_id: randomUUID() },
        ],
        tamara: isCaptured
          ? [`/payments/simplified-refund/${id}`, { total_amount, comment: 'In the dashboard' }]
          : [`/orders/${id}/cancel`, { total_amount }],
      } as const;
      const [path, body] = calls[provider as keyof typeof calls];
      const isForm = body instanceof URLSearchParams;
      const answer = await fetch(`${origins[provider]}${path}`, {
        method: 'POST',
        headers: {
          authorization: `Bearer ${secret}`,
          ...(!isForm && { 'content-type': 'application/json' }),
        },
        body: isForm ? body : JSON.stringify(body),
      });
      await answer.arrayBuffer();
      return answer.ok;
    },
    atProvider: (placed: Placed) => shop.domains.fakes?.ledger.use(paymentId(placed)),
  };
}
