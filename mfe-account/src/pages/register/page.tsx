import type { ReactNode } from 'react';
import { RegisterForm } from '../../features/sign-in/register-form';
import { SignInFrame } from '../../features/sign-in/sign-in-frame';

export function Page(): ReactNode {
  return (
    <SignInFrame title="Create an account" lead="Your cart and wishlist come with you.">
      <RegisterForm />
    </SignInFrame>
  );
}
