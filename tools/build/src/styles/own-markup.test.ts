import check from '../../loaders/own-markup.js';

test.each([
  '.card { top: 0 }',
  'button.card:hover::after, #intro { top: 0 }',
  '.card h2, .card > p + p { top: 0 }',
  '.card + .card { top: 0 }',
  '.card :global(.swiper-slide) { top: 0 }',
  ':global(.dark) .card, html[dir=rtl] .card { top: 0 }',
  ':global(.dark) { .card { top: 0 } }',
  ':is(.card, .tile) p { top: 0 }',
  '.card { h2 { top: 0 } &:hover, > p { top: 0 } @media print { top: 0 } }',
  '@keyframes spin { from { top: 0 } 50% { top: 1px } }',
  '@font-face { font-family: Ours }',
])('a CSS module may have %s', (css) => {
  expect(check(css)).toBe(css);
});

test.each([
  ['h1', 'h1 { top: 0 }'],
  ['*', '.card, * { top: 0 }'],
  [':root', ':root { --ink: red }'],
  ['[role=banner]', '@media print { [role=banner] { top: 0 } }'],
  [':global(.theirs)', ':global(.theirs) { top: 0 }'],
  [':global .theirs', ':global .theirs { top: 0 }'],
  [':global', ':global { .theirs { top: 0 } }'],
  [':not(.card)', ':not(.card) { top: 0 }'],
  ['body:has(.card)', 'body:has(.card) { top: 0 }'],
  [':is(.card, h1)', ':is(.card, h1) { top: 0 }'],
  ['.card ~ footer', '.card ~ footer { top: 0 }'],
  ['+ p', '.card { + p { top: 0 } }'],
  ['body:has(&)', '.card { body:has(&) { top: 0 } }'],
])('a CSS module may not style %s', (selector, css) => {
  expect(() => check(`\n${css}`)).toThrow(
    `Line 2: "${selector}" could style another team's markup`,
  );
});
