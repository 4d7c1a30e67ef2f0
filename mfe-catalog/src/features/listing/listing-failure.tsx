import { Button, Notice, Row, t } from '@afiya/shared-ui';
import { createContext, useContext, useEffect, useRef, type ReactNode } from 'react';
import { useNavigate, useNavigation } from 'react-router';

/** Why the list on screen is not the one at the page's address. */
export interface Failure {
  address: string;
  /** It was "Load more" that failed. */
  isOfMore: boolean;
  isOffline: boolean;
}

export const FailureContext = createContext<Failure | undefined>(undefined);

export const causeOf = ({ isOffline }: Failure): string =>
  isOffline ? t('Check your connection.') : t('The shop is busy just now.');

/**
 * Shown when a filter, a sort order or a page fails to load. The pager shows a failure of "Load
 * more" itself.
 */
export function FailureNotice(): ReactNode {
  const failure = useContext(FailureContext);
  const navigate = useNavigate();
  const isBusy = useNavigation().state !== 'idle';
  const row = useRef<HTMLDivElement>(null);
  // The filter that was ticked may be far below.
  useEffect(() => void row.current?.scrollIntoView({ block: 'center' }), [failure]);
  if (!failure || failure.isOfMore) return null;
  return (
    <Notice tone="danger">
      <Row ref={row} spread gap={8}>
        <span>
          {t('The list could not be changed.')} {causeOf(failure)}
        </span>
        <Button
          variant="secondary"
          size="sm"
          busy={isBusy}
          onClick={() =>
            void navigate(failure.address, { replace: true, preventScrollReset: true })
          }
        >
          {t('Try again')}
        </Button>
      </Row>
    </Notice>
  );
}
