import { render } from '@testing-library/react';
import { rich } from './rich';

test('tags become elements, and values stay text whatever they hold', () => {
  const message = 'See <link>{name}, {count, plural, one {# item} other {# items}}</link> by {who}';
  const values = { link: <a href="/x" />, name: '<link>$&</link><0/>', count: 2, who: <b>us</b> };
  expect(render(<p>{rich(message, values)}</p>).container.innerHTML).toBe(
    '<p>See <a href="/x">&lt;link&gt;$&amp;&lt;/link&gt;&lt;0/&gt;, 2 items</a> by <b>us</b></p>',
  );
});
