import { ButtonLink, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { Account } from '../../entities/points/endpoints';
import styles from './codes.module.css';

export function Codes({ codes }: Pick<Account, 'codes'>): ReactNode {
  return (
    <ul className={styles.codes}>
      {codes.map(({ code, dirhams, ready }) => (
        <li key={code}>
          <div>
            <b>{code}</b>
            <Text size="sm">
              {t('AED {dirhams} off', { dirhams })} ·{' '}
              {ready ? t('works once') : t('being prepared, so look again soon')}
            </Text>
          </div>
          {ready && (
            <ButtonLink
              to={`/shop?promo_code=${code}`}
              size="sm"
              aria-label={t('Shop with it: {code}', { code })}
            >
              {t('Shop with it')}
            </ButtonLink>
          )}
        </li>
      ))}
    </ul>
  );
}
