import { useCustomer } from '@afiya/platform';
import { color, Icon, iconButtonStyles, userIcon } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useOnDemand } from '../shared/use-on-demand';

const SignIn = styled(Link)({ ...iconButtonStyles, color: 'inherit' });

const Initial = styled.button({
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
});

/** Its own component, so that the menu closes when the customer changes. */
function MenuButton({ name }: { name: string }): ReactNode {
  const [Menu, open, close] = useOnDemand(
    async () => (await import('../features/account-menu/account-menu')).AccountMenu,
  );
  return (
    <>
      <Initial
        type="button"
        aria-label="Account menu"
        aria-haspopup="dialog"
        data-initial={[...name][0]}
        onClick={open}
      />
      {Menu && <Menu onClose={close} />}
    </>
  );
}

export function Fill(): ReactNode {
  const customer = useCustomer();
  if (customer) return <MenuButton key={customer.id} name={customer.first_name} />;
  return (
    <SignIn to="/login" aria-label="Sign in">
      <Icon path={userIcon} size={22} />
    </SignIn>
  );
}
