import { useCustomer, useHost, useSettings, type PageProps } from '@afiya/platform';
import { Button, color, Icon, lockIcon, radius, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { MAIN_ID, ScreenTitle } from '../../features/screen/screen';
import { useSignOut } from '../../features/screen/use-sign-out';
import { CodeStep, SetupStep } from '../../features/second-factor/verify-steps';
import { useInputBeforeHydration } from '../../shared/forms/input-before-hydration';
import type { loader } from './loader';

const Main = styled.main({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: 20,
  inlineSize: 'min(440px,100% - 32px)',
  margin: 'clamp(24px,12vh,120px) auto',
  padding: 'clamp(20px,5vw,36px)',
  border: `1px solid ${color.line}`,
  borderRadius: radius.md + 4,
  background: color.surface,
  '& > header': {
    display: 'grid',
    justifyItems: 'center',
    gap: 8,
    textAlign: 'center',
    overflowWrap: 'anywhere',
    '& svg': { padding: 16, borderRadius: '50%', background: color.greenSoft, color: color.green },
    '& h1': { fontSize: '1.7rem' },
  },
});

export function Page({ data: { me, next } }: PageProps<typeof loader>): ReactNode {
  const { session } = useHost();
  const navigate = useNavigate();
  const signOut = useSignOut();
  const { shop_name } = useSettings();
  const customer = useCustomer();
  useInputBeforeHydration(MAIN_ID);
  const isSetup = me.second_factor.due === 'setup';
  const title = isSetup ? 'Set up a second factor' : 'Enter your code';

  async function enter(): Promise<void> {
    // If this fails, the shell comes back to the loader, which reads the session again.
    await session.refresh().catch(() => undefined);
    await navigate(next, { replace: true });
  }

  return (
    <Main id={MAIN_ID} tabIndex={-1}>
      <ScreenTitle>{title}</ScreenTitle>
      <header>
        <Icon path={lockIcon} size={60} />
        <h1>{title}</h1>
        <Text size="sm" tone="muted">
          <bdi>{shop_name}</bdi> · {customer?.email}
        </Text>
      </header>
      {isSetup ? <SetupStep me={me} onDone={enter} /> : <CodeStep onDone={enter} />}
      <Button variant="quiet" size="sm" onClick={signOut}>
        Sign out
      </Button>
    </Main>
  );
}
