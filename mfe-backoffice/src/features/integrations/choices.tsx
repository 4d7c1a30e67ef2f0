import { Checkbox, color, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Code } from '../../shared/code-text';

const Group = styled.fieldset({
  display: 'grid',
  gap: 10,
  '& legend': { marginBlockEnd: 8, fontWeight: 500 },
  '& code': { display: 'block', color: color.muted },
});

interface Props {
  legend: string;
  /** Each checkbox's name, with what it means. */
  of: Record<string, string>;
  chosen?: readonly string[];
}

export function Choices({ legend, of, chosen = [] }: Props): ReactNode {
  return (
    <Group>
      <Text as="legend">{legend}</Text>
      {Object.entries(of).map(([name, meaning]) => (
        <Checkbox
          key={name}
          name={name}
          defaultChecked={chosen.includes(name)}
          label={
            <>
              {meaning} <Code>{name}</Code>
            </>
          }
        />
      ))}
    </Group>
  );
}

/** Those of the choices that are ticked in a form's values. */
export function ticked<Name extends string>(
  of: Record<Name, string>,
  values: Record<string, string>,
): Name[] {
  return (Object.keys(of) as Name[]).filter((name) => values[name]);
}
