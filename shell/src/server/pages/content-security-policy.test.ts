import { tagFormOrigins, tagOrigins } from '@afiya/contracts/catalog/tags';
import { contentPolicy } from './content-security-policy';

function sources(directive: string, tags: object): string[] {
  const settings = { shop_name: 'Shop', ...tags };
  const allowed = { tagOrigins: tagOrigins(settings), tagFormOrigins: tagFormOrigins(settings) };
  const rules = contentPolicy('n', allowed).split('; ');
  return rules.find((rule) => rule.startsWith(directive))?.split(' ') ?? [];
}

const manager = { tag_manager_id: 'GTM-ABC1234' };
const pixel = { ad_pixel_id: '123456789' };
const klaviyo = { email_identify_script_url: 'https://static.klaviyo.com/onsite/js/klaviyo.js' };
const other = { email_identify_script_url: 'https://notklaviyo.com/a.js' };

test.each([
  ['connect-src', 'https://www.google.com', manager],
  ['connect-src', 'https://analytics.google.com', manager],
  ['connect-src', 'https://*.g.doubleclick.net', manager],
  ['img-src', 'https://*.g.doubleclick.net', manager],
  ['connect-src', 'https://a.klaviyo.com', klaviyo],
  ['connect-src', 'https://fast.a.klaviyo.com', klaviyo],
  ['form-action', 'https://www.facebook.com', pixel],
  ['frame-src', 'https://www.facebook.com', pixel],
])('%s has %s only with its tag', (directive, origin, tags) => {
  expect(sources(directive, tags)).toContain(origin);
  expect(sources(directive, other)).not.toContain(origin);
});
