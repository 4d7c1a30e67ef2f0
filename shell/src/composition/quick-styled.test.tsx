import { css, keyframes } from '@emotion/react';
import styled from '@emotion/styled';
import { render } from '@testing-library/react';
import { quickStyled } from './quick-styled';

const CASES = {
  'an object': (make) => make.p({ color: 'red', '&:hover': { margin: 2 } }),
  'several objects': (make) => make('p')({ color: 'red' }, css({ margin: 2 }), [{ padding: 1 }]),
  'a template': (make) => make.p`
    color: ${'red'};
  `,
  'a function of props': (make) => make.p({ margin: 2 }, ({ tone }) => ({ color: tone })),
  keyframes: (make) => make.p({ color: 'red', animation: keyframes({ to: { opacity: 0 } }) }),
  'an extension': (make) => make(make.p({ color: 'blue', margin: 2 }))({ color: 'red' }),
};

test.each(Object.entries(CASES))("%s looks as it does with emotion's own", (_, define) => {
  const [Quick, Own] = [define(quickStyled), define(styled)];
  const { container } = render(
    <>
      <Quick tone="red" />
      <Own tone="red" />
    </>,
  );
  const [quick, own] = [...container.children].map((element) => getComputedStyle(element));
  expect(quick.color).toBe('rgb(255, 0, 0)');
  expect(quick.cssText).toBe(own.cssText);
});

test('fixed styles are read once, however often they are rendered', () => {
  let reads = 0;
  const Note = quickStyled.p({
    get color() {
      reads += 1;
      return 'red';
    },
  });
  render(<Note />);
  const first = reads;
  render(<Note />);
  expect(reads).toBe(first);
});
