import { Notice, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const Spaced = styled.div({ marginBlockEnd: 16 });

export function DraftNotice(): ReactNode {
  return (
    <Spaced>
      <Notice>{t('This is a draft. Only those who have this link can see it.')}</Notice>
    </Spaced>
  );
}
