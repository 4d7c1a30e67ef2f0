import fc from 'fast-check';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { Link, StaticRouter } from 'react-router';
import { QuickLink } from '../../composition/quick-link';

const markup = (Component, props) =>
  renderToString(
    createElement(StaticRouter, { location: '/shop/sale?q=1' }, createElement(Component, props)),
  );

test("on the server a link is written exactly as the router's own", () => {
  const parts = fc.constantFrom('/', '/shop', '/%D8%B9', '/..', '?', '?a=b+c', '&d', '#x', 'é', '');
  const links = fc.record(
    {
      to: fc.array(parts, { maxLength: 4 }).map((each) => `/a${each.join('')}`),
      className: fc.constant('a-1'),
      'aria-current': fc.constant(true),
      replace: fc.boolean(),
      reloadDocument: fc.boolean(),
      children: fc.constant('<Shop>'),
    },
    { requiredKeys: ['to'] },
  );
  expect(QuickLink).not.toBe(Link);
  fc.assert(
    fc.property(links, (props) => expect(markup(QuickLink, props)).toBe(markup(Link, props))),
    { numRuns: 300, examples: [[{ to: '/' }], [{ to: 'relative' }]] },
  );
});
