import { sessionSlice } from '@afiya/contracts/shell/session';
import { useHost, useSlice } from '@afiya/platform';
import { color, Icon, iconButtonStyles, t, userIcon } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useOnDemand } from '../shared/use-on-demand';

const SignIn = styled(Link)(css({ ...iconButtonStyles, color: 'inherit' }));

const Initial = styled.button(
  css({
    ...iconButtonStyles,
    '&::before': {
      content: 'attr(data-initial)',
      inlineSize: 28,
      borderRadius: '50%',
      background: color.green,
      color: color.surface,
      fontSize: 13,
      fontWeight: 500,
      lineHeight: '28px',
      textTransform: 'uppercase',
    },
  }),
);

function MenuButton({ initial }: { initial: string }): ReactNode {
  const { store } = useHost();
  const [Menu, open, close] = useOnDemand(
    async () => (await import('../features/account-menu/account-menu')).AccountMenu,
  );
  useEffect(() => {
    const id = store.read(sessionSlice).customer?.id;
    return store.subscribe(sessionSlice, ({ customer }) => customer?.id !== id && close());
  }, [store, close]);
  return (
    <>
      <Initial
        type="button"
        aria-label={t('Account menu')}
        aria-haspopup="dialog"
        data-initial={initial}
        onClick={open}
      />
      {Menu && <Menu onClose={close} />}
    </>
  );
}

export function Fill(): ReactNode {
  // No more than the letter is read, so that customers who share it can share a rendering.
  const initial = useSlice(
    sessionSlice,
    ({ customer }) => customer && ([...customer.first_name][0] ?? ''),
  );
  if (initial !== null) return <MenuButton initial={initial} />;
  return (
    <SignIn to="/login" aria-label={t('Sign in')}>
      <Icon path={userIcon} size={22} />
    </SignIn>
  );
}
