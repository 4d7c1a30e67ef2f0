import { unmetRequirements } from './unmet-requirements';

const supply = { versions: { react: '19.3.1' }, modules: { react: { useState: 1 } } };

test.each([
  [{ react: '^19.0.0' }, { react: ['useState', 'default'] }, []],
  [{ react: '^20.0.0' }, {}, ['It needs react ^20.0.0, but the shell supplies 19.3.1']],
  [{ react: '^19.4.0' }, {}, ['It needs react ^19.4.0, but the shell supplies 19.3.1']],
  [{ react: 'no range' }, {}, ['It needs react no range, but the shell supplies 19.3.1']],
  [{ vue: '^3.0.0' }, {}, ['It needs vue ^3.0.0, but the shell supplies none']],
  [
    {},
    { react: ['useMagic'] },
    ['It imports useMagic from react, which the shell does not supply'],
  ],
])('needing %j and importing %j', (requires, imports, expected) => {
  expect(unmetRequirements({ requires, imports }, supply)).toEqual(expected);
});
