import { Checkbox, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { TRANSLATIONS } from '../../shared/layout/admin-sections';

const WholeRow = styled.div({ gridColumn: '1 / -1' });

interface Props {
  label: string;
  name: string;
  /** The `languages` setting. */
  value?: string;
  onChange(value: string): void;
}

export function ArabicSwitch({ value, onChange, ...field }: Props): ReactNode {
  return (
    <WholeRow>
      <Checkbox
        {...field}
        role="switch"
        checked={value === 'en,ar'}
        onChange={({ target }) => onChange(target.checked ? 'en,ar' : 'en')}
        hint={
          <>
            Shoppers get every page under /ar too.{' '}
            <TextLink to={TRANSLATIONS}>What you have not translated</TextLink> shows in English.
          </>
        }
      />
    </WholeRow>
  );
}
