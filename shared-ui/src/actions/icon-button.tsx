import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ComponentProps, ReactNode } from 'react';
import { Icon } from '../icons/icon';
import { iconButtonStyles } from './icon-button-styles';

const Root = styled.button(css(iconButtonStyles));

export interface IconButtonProps extends ComponentProps<'button'> {
  /** The button's accessible name. */
  label: string;
  icon: string;
}

/** A round 44 px button. Children, such as a count, are drawn over the icon. */
export function IconButton({ label, icon, children, ...props }: IconButtonProps): ReactNode {
  return (
    <Root type="button" aria-label={label} {...props}>
      <Icon path={icon} size={22} />
      {children}
    </Root>
  );
}
