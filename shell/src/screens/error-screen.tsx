import { PageTitle, useSettings } from '@afiya/platform';
import {
  BrandMark,
  Button,
  ButtonLink,
  color,
  Container,
  Heading,
  Icon,
  infoIcon,
  Text,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import type { Problem } from '../composition/load-outcome';
import { useTranslate } from '../language/use-translate';

const Root = styled(Container)({
  display: 'grid',
  justifyItems: 'center',
  gap: 16,
  paddingBlock: 'clamp(56px,10vw,120px)',
  textAlign: 'center',
  overflowWrap: 'anywhere',
  '& > svg': { padding: 24, borderRadius: '50%', background: color.greenSoft, color: color.green },
  '& > p': { maxInlineSize: 460, textWrap: 'balance' },
  '& > div': { display: 'flex', gap: 12, marginBlockStart: 12 },
});

interface Props extends Problem {
  /** A member of staff has opened a screen that their role does not include. Nothing is broken. */
  isBeyondRole?: boolean;
}

export function ErrorScreen({ status, message, isBeyondRole }: Props): ReactNode {
  const t = useTranslate();
  const { has_demo_mark } = useSettings();
  const isFault = status >= 500;
  const problem = status === 404 ? t('This page could not be found') : t('An error occurred');
  const title = isBeyondRole ? t('This screen is not part of your role') : problem;

  return (
    <Root measure="text">
      <PageTitle>{title}</PageTitle>
      <meta name="robots" content="noindex" />
      {has_demo_mark ? <BrandMark size={96} /> : <Icon path={infoIcon} size={96} />}
      <Heading as="h1" size="page">
        {title}
      </Heading>
      {message && (
        <Text strong dir="auto">
          {message}
        </Text>
      )}
      {!isBeyondRole && (
        <Text tone="muted">
          {isFault
            ? t(
                'We could not load this page just now. If it keeps happening, the link you followed may be broken, or the URL may not exist.',
              )
            : t('The link you followed may be broken, or the URL may not exist.')}
        </Text>
      )}
      <div>
        <ButtonLink to={isBeyondRole ? '/admin' : '/'} size="lg">
          {t('Go Back')}
        </ButtonLink>
        {isFault && (
          // A whole load, since a browser does not run a script again after it has thrown.
          <Button variant="secondary" size="lg" onClick={() => location.reload()}>
            {t('Try again')}
          </Button>
        )}
      </div>
    </Root>
  );
}
