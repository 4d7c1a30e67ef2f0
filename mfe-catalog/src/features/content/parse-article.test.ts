import { parseArticle } from './parse-article';

const MARKDOWN = `# About {{shop_name}}

We are {{shop_name}}.

## Talk to us

- Ask **{{shop_name}}**
- Call {{shop_phone}}
- Within {{days}} days
`;

test("a setting stays text, and an empty one's line is left out", () => {
  const name = '<b>*A* & $& {{days}}';
  const { title, lead, sections } = parseArticle(MARKDOWN, {
    shop_name: name,
    shop_phone: '',
    days: 14,
  });
  expect([title, lead]).toEqual([`About ${name}`, `We are ${name}.`]);
  expect(sections).toMatchObject([{ id: 'talk-to-us', heading: 'Talk to us' }]);

  document.body.innerHTML = sections[0].html;
  expect([...document.querySelectorAll('li')].map((item) => item.textContent)).toEqual([
    `Ask ${name}`,
    'Within 14 days',
  ]);
});
