import { color, languageOfText, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Crumb } from '../page-meta/page-meta';
import { plainList } from './plain-list';

const Trail = styled.ol(plainList, {
  display: 'flex',
  marginBlockEnd: 'clamp(8px,2vw,20px)',
  color: color.muted,
  fontSize: '.8rem',
  lineHeight: '28px',
  whiteSpace: 'nowrap',
  '& li + li::before': { content: '"/" / ""', marginInline: 8 },
  '& li:last-of-type': { overflow: 'hidden', textOverflow: 'ellipsis' },
  '& li:not(:last-of-type)': {
    flex: 'none',
    maxInlineSize: '45%',
    overflowX: 'clip',
    textOverflow: 'ellipsis',
  },
  '& a:not(:hover)': { textDecoration: 'none' },
});

export function Breadcrumbs({ trail }: { trail: Crumb[] }): ReactNode {
  return (
    <nav aria-label={t('Breadcrumb')}>
      <Trail>
        {trail.map(({ name, path }, place) => (
          <li key={place}>
            {place < trail.length - 1 ? (
              <Link to={path} {...languageOfText(name)}>
                {name}
              </Link>
            ) : (
              <bdi aria-current="page" {...languageOfText(name)}>
                {name}
              </bdi>
            )}
          </li>
        ))}
      </Trail>
    </nav>
  );
}
