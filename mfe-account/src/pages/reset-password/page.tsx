import type { PageProps } from '@afiya/platform';
import { ButtonLink, Notice } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ResetPasswordForm } from '../../features/sign-in/reset-password-form';
import { SignInFrame } from '../../features/sign-in/sign-in-frame';
import type { loader } from './loader';

export function Page({ data: link }: PageProps<typeof loader>): ReactNode {
  if (link.kind === 'usable' && link.purpose === 'reset') {
    return (
      <SignInFrame title="Choose a new password" lead="We will sign you out everywhere else.">
        <ResetPasswordForm token={link.token} />
      </SignInFrame>
    );
  }
  return (
    <SignInFrame title="Choose a new password">
      <Notice tone="warning">
        {link.kind === 'refused'
          ? link.message
          : 'This page opens from the link in a password reset email.'}
      </Notice>
      <ButtonLink to="/forgot-password" size="lg">
        Get a new link
      </ButtonLink>
    </SignInFrame>
  );
}
