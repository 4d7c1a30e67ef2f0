import type { ReactNode } from 'react';
import styles from './dusk-card.module.css';
import dusk from './dusk.webp';

/** The scheme's own look: light text on dunes at dusk. */
export function DuskCard({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.card}>
      <img src={dusk} alt="" width={1600} height={800} />
      <div className={styles.content}>{children}</div>
    </div>
  );
}
