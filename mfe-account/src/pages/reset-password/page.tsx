import type { PageProps } from '@afiya/platform';
import { ButtonLink, Notice, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ResetPasswordForm } from '../../features/sign-in/reset-password-form';
import { SignInFrame } from '../../features/sign-in/sign-in-frame';
import type { loader } from './loader';

export function Page({ data: link }: PageProps<typeof loader>): ReactNode {
  if (link.kind === 'usable' && link.purpose === 'reset') {
    return (
      <SignInFrame
        title={t('Choose a new password')}
        lead={t('We will sign you out everywhere else.')}
      >
        <ResetPasswordForm token={link.token} />
      </SignInFrame>
    );
  }
  return (
    <SignInFrame title={t('Choose a new password')}>
      <Notice tone="warning">
        {link.kind === 'refused'
          ? link.message
          : t('This page opens from the link in a password reset email.')}
      </Notice>
      <ButtonLink to="/forgot-password" size="lg">
        {t('Get a new link')}
      </ButtonLink>
    </SignInFrame>
  );
}
