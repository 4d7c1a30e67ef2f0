import styled from '@emotion/styled';
import type { ComponentProps, ReactNode } from 'react';
import { Icon } from '../icons/icon';
import { chevronDownIcon } from '../icons/paths';
import { controlStyles, Field, splitFieldProps, type FieldProps } from './field';

const Box = styled.div({
  position: 'relative',
  '& select': { ...controlStyles, appearance: 'none', paddingInlineEnd: 44 },
  '& svg': { position: 'absolute', insetBlockStart: 14, insetInlineEnd: 14, pointerEvents: 'none' },
});

/** The browser's own list, which phones show best. Its children are `option`s. */
export function SelectField(props: FieldProps & ComponentProps<'select'>): ReactNode {
  const [field, control] = splitFieldProps(props);
  return (
    <Field {...field}>
      {(wiring) => (
        <Box>
          <select {...wiring} {...control} />
          <Icon path={chevronDownIcon} />
        </Box>
      )}
    </Field>
  );
}
