import { PageTitle, useCustomer, useSettings, type PageProps } from '@afiya/platform';
import { Container, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { DuskCard } from '../../entities/points/dusk-card';
import { RewardList } from '../../entities/points/reward-list';
import type { loader } from './loader';
import styles from './page.module.css';

const STEPS = {
  [t('Shop signed in')]: t('There is nothing to join. Every order from your account counts.'),
  [t('Collect on delivery')]: t(
    'You get a point for each dirham that you paid. A refund takes its share back.',
  ),
  [t('Choose a reward')]: t('Turn points into a code, and use it on any order.'),
};

export function Page({ data: { rewards } }: PageProps<typeof loader>): ReactNode {
  const { shop_name } = useSettings();
  const customer = useCustomer();
  return (
    <Container className={styles.page}>
      <PageTitle>{t('Rewards')}</PageTitle>
      <DuskCard>
        <div className={styles.hero}>
          <p>{t('{shop} Rewards', { shop: shop_name })}</p>
          <h1>{t('A little back from every order')}</h1>
          <Link to="/account/points">
            {customer ? t('See your points') : t('Sign in to collect')}
          </Link>
        </div>
      </DuskCard>
      <section>
        <h2>{t('How it works')}</h2>
        <ol className={styles.steps}>
          {Object.entries(STEPS).map(([title, text]) => (
            <li key={title}>
              <h3>{title}</h3>
              <Text tone="muted">{text}</Text>
            </li>
          ))}
        </ol>
      </section>
      <section>
        <h2>{t('What points buy')}</h2>
        <RewardList rewards={rewards} />
      </section>
    </Container>
  );
}
