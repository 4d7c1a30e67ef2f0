import { color, fontSize, Heading, media, Row, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ChangeEvent, ReactNode } from 'react';
import type { FieldName } from './form-values';
import type { Fields } from './checkout-form';

const Title = styled(Heading)({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  '& > span': {
    inlineSize: 28,
    borderRadius: '50%',
    background: color.green,
    color: color.surface,
    fontSize: fontSize.sm,
    lineHeight: '28px',
    textAlign: 'center',
  },
});

export const formLayout = { display: 'grid', gridTemplateColumns: 'minmax(0,1fr)', gap: 36 };

/** Two fields side by side where there is room. */
export const Pair = styled.div({
  display: 'grid',
  gap: 16,
  [media.tablet]: { gridTemplateColumns: '1fr 1fr' },
});

export function Section(props: {
  step: number;
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack as="section" aria-label={props.title}>
      <Row spread>
        <Title size="panel">
          <span aria-hidden>{props.step}</span>
          {props.title}
        </Title>
        {props.aside}
      </Row>
      {props.children}
    </Stack>
  );
}

interface FieldWiring {
  name: string;
  value: string;
  error: string | undefined;
  onChange(event: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void;
  onBlur(): void;
}

export function fieldProps(form: Fields, name: FieldName): FieldWiring {
  return {
    name,
    value: form.values[name],
    error: form.errors[name],
    onChange: ({ target }) => form.set(name, target.value),
    onBlur: () => form.check(name),
  };
}
