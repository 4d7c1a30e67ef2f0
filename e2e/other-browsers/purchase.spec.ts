import { expect, test } from '@playwright/test';
import { shopKeeper, type Shop } from '../fixtures/test';
import type { Driver } from './driver';
import { openFirefox } from './firefox';
import { openWebKit } from './webkit';

const DETAILS = {
  first_name: 'Test',
  last_name: 'Shopper',
  email: 'shopper@example.com',
  phone_number: '050 123 4567',
  area: 'Al Barsha',
  street: '12 Example Street',
  building: 'Palm Court 4',
};

const keeper = shopKeeper();
let shop: Shop;
test.beforeAll(async () => {
  shop = await keeper.open();
  await shop.operator('POST', '/api/operator/coupons', { code: 'TENOFF', amount_off: 10 });
});
test.afterAll(() => keeper.close());

/** Waits for an element, and brings it out from under the sticky bars. */
async function reach(browser: Driver, xpath: string): Promise<string> {
  const element = `document.evaluate(${JSON.stringify(xpath)}, document, null, 9).singleNodeValue`;
  // Nothing moves under the pointer once every animation that has an end has reached it.
  const isStill = `document.getAnimations().every((each) => each.playState !== 'running' || each.effect.getTiming().iterations === Infinity)`;
  await expect(async () =>
    expect(
      await browser.evaluate(`(${element}.scrollIntoView({ block: 'center' }), ${isStill})`),
      xpath,
    ).toBe(true),
  ).toPass({ timeout: 30_000 });
  return xpath;
}

const ENGLISH = {
  prefix: '',
  add: 'Add to cart',
  emirate: 'Dubai',
  place: 'Place order',
  pay: 'Pay',
  thanks: 'Thank you',
};
const ARABIC = {
  prefix: '/ar',
  add: 'أضف إلى السلة',
  emirate: 'دبي',
  place: 'تأكيد الطلب',
  pay: 'ادفع',
  thanks: 'شكرًا',
};

for (const [name, openBrowser, words] of [
  ['WebKit, in Arabic,', openWebKit, ARABIC],
  ['Firefox', openFirefox, ENGLISH],
] as const) {
  test(`${name} follows a promo link and pays by card`, async () => {
    const browser = await openBrowser();
    const click = async (xpath: string) => browser.click(await reach(browser, xpath));
    try {
      await browser.open(`${shop.url}${words.prefix}/product/vitamin-d3?promo_code=tenoff`);
      await reach(browser, '/html[@data-hydrated]');
      // Neither passes its console on.
      await browser.evaluate(
        `(window.faults = [], ['error', 'unhandledrejection', 'securitypolicyviolation'].forEach((type) => addEventListener(type, (event) => faults.push(type + ' ' + (event.message ?? event.reason ?? event.blockedURI)))))`,
      );
      await click(`//main//button[normalize-space()="${words.add}"]`);
      await click(`//dialog//a[@href="${words.prefix}/checkout"]`);
      for (const [field, text] of Object.entries({ ...DETAILS, emirate: words.emirate }))
        await browser.type(await reach(browser, `//main//*[@name="${field}"]`), text);
      await click('//label[.//input[@name="payment_provider" and @value="2"]]');
      expect(await browser.evaluate('faults')).toEqual([]);
      await click(
        `//button[starts-with(., "${words.place}") and not(@disabled) and not(@aria-busy="true")]`,
      );
      await click(`//button[starts-with(normalize-space(), "${words.pay}")]`);
      await reach(browser, `/html[@data-hydrated]//h1[starts-with(., "${words.thanks}")]`);

      const reference = await browser.evaluate(
        'new URLSearchParams(location.search).get("reference")',
      );
      expect(
        (await shop.operator('GET', `/api/operator/orders/${reference}`)).body.data,
      ).toMatchObject({
        status: 'placed',
        coupon_code: 'TENOFF',
        payment: { provider: 2, status: 'paid' },
        address: { emirate: 'Dubai', building: 'Palm Court 4' },
      });
    } finally {
      await browser.close();
    }
  });
}
