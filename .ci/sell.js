// Shops at the demo shop whose address is given: a page with its scripts and picture, then an order
// by cash and one by card, each with its invoice. Prints the orders' numbers.
import assert from 'node:assert/strict';

const [shop] = process.argv.slice(2);

async function ask(path, body) {
  const answer = await fetch(new URL(path, shop), {
    ...(body && { method: 'POST', headers: { 'content-type': 'application/json' } }),
    body: body && JSON.stringify(body),
  });
  const text = await answer.text();
  assert.equal(answer.status, 200, `${path}: ${text.slice(0, 300)}`);
  return answer.headers.get('content-type').includes('json') ? JSON.parse(text) : text;
}

const { data: products } = await ask('/api/product/products?in_stock=true');
const product = products.find(({ variants }) => variants[0].stock > 5);
const page = await ask(`/product/${product.slug}`);
assert.match(page, /Add to cart/i);
const files = page.match(/(?<=(?:src|href)=")\/(?:shell|releases|media)\/[^"]+/g);
assert.equal(new Set(files.map((file) => file.split('/')[1])).size, 3);
for (const file of files) await ask(file);
assert.match(await ask(`${files.find((file) => file.startsWith('/media/'))}?w=160`), /WEBP/);

for (const provider of [1, 2]) {
  const cart = await ask('/api/cart/add', {
    uuid: null,
    product_variant_id: product.variants[0].id,
    quantity: 1,
  });
  const placed = await ask('/api/checkout', {
    cart_uuid: cart.cart_uuid,
    customer: {
      first_name: 'Test',
      last_name: 'Shopper',
      email: 'shopper@example.com',
      phone_number: '0501234567',
    },
    delivery_method: 'pickup',
    payment_provider: provider,
    expected_total: cart.delivery.pickup.total.amount,
  });
  if (placed.redirect_url) await ask(`${placed.redirect_url}/pay`, {});

  const path = `/api/orders/${placed.data.reference_number}`;
  const { data: order } = await ask(`${path}?token=${placed.order_token}`);
  assert.equal(order.status, 'placed');
  const invoice = `${path}/documents/${order.documents[0].number}?token=${placed.order_token}`;
  assert.match(await ask(invoice), /^%PDF/);
  console.log(`Sold ${product.name} in order ${order.reference_number}`);
}
