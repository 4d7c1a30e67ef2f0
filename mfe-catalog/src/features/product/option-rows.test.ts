import fc from 'fast-check';
import { optionRows } from './option-rows';

const choicesOf = (values) => values.map((value) => ({ value, soldOut: false }));

function rows(name, values) {
  const choices = choicesOf(values);
  return optionRows(name, choices, choices[0]).map((row) => [
    row.name,
    ...row.values.map(([label, { value }]) => `${label} → ${value}`),
  ]);
}

test('each option has a row, and a press keeps the other where it can', () => {
  expect(
    rows('Flavour / Size', ['Cacao / 1 kg', 'Date / 2 kg', 'Date / 1 kg', 'Mint / 2 kg']),
  ).toEqual([
    ['Flavour', 'Cacao → Cacao / 1 kg', 'Date → Date / 1 kg', 'Mint → Mint / 2 kg'],
    ['Size', '1 kg → Cacao / 1 kg', '2 kg → Date / 2 kg'],
  ]);
});

test('values that do not divide as the name does stay whole', () => {
  expect(rows('Colour / Size', ['Red / Blue / S', 'Red / M'])).toEqual([
    ['Colour / Size', 'Red / Blue / S → Red / Blue / S', 'Red / M → Red / M'],
  ]);
});

test('every variant can be reached, however few of the combinations exist', () => {
  const part = fc.constantFrom('a', 'b', 'c');
  const value = fc.tuple(part, part, part).map((parts) => parts.join(' / '));
  fc.assert(
    fc.property(fc.uniqueArray(value, { minLength: 1, maxLength: 12 }), (values) => {
      const choices = choicesOf(values);
      for (const start of choices) {
        const reached = new Set([start]);
        for (const choice of reached) {
          for (const row of optionRows('X / Y / Z', choices, choice)) {
            for (const [, next] of row.values) reached.add(next);
          }
        }
        expect(reached.size).toBe(choices.length);
      }
    }),
  );
});
