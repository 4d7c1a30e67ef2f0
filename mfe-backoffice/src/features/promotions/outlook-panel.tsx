import {
  checkPromotion,
  type PromotionDetail,
  type PromotionOutlook,
  type PromotionTerms,
} from '@afiya/contracts/backoffice/promotions';
import { ApiError, isRefusal, useHost } from '@afiya/platform';
import { Notice, Stack, Text } from '@afiya/shared-ui';
import { useEffect, useState, type ReactNode } from 'react';
import { pluralise } from '../../shared/formatting';
import { MutedText, Panel } from '../../shared/layout/panel';
import { termsOf, type PromotionDraft } from './promotion-draft';

const PAUSE_MS = 350;
const UNREACHABLE = 'The shop could not be asked about overlaps. Check your connection.';

type Answer = { asked: string; outlook?: PromotionOutlook; problem?: string };

/** The terms as JSON, or else what they still lack. */
function questionOf(draft: PromotionDraft, saved: PromotionDetail | null) {
  try {
    return { asked: JSON.stringify({ ...termsOf(draft, saved), id: saved?.id }) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { lack: error.message };
  }
}

/** The API starts a general message with its field's key, which means nothing here. */
const inPlainWords = ({ message }: ApiError): string =>
  message
    .replace('percent_off: Must', 'The percentage must')
    .replace(/^prices\.\d+\.price: Must/, 'Each price must')
    .replace(/^(starts|ends)_at: Must/, 'The time must');

/** Says what the terms would do, or why they cannot be saved, while they are being typed. */
export function OutlookPanel({
  draft,
  saved,
}: {
  draft: PromotionDraft;
  saved: PromotionDetail | null;
}): ReactNode {
  const { api } = useHost();
  const { asked, lack } = questionOf(draft, saved);
  const [answer, setAnswer] = useState<Answer>();

  useEffect(() => {
    if (!asked) return;
    const asking = new AbortController();
    const { signal } = asking;
    const timer = setTimeout(async () => {
      const body = JSON.parse(asked) as PromotionTerms;
      const found = await api.call(checkPromotion, { body }, { signal }).then(
        ({ data }) => ({ outlook: data }),
        (error: unknown) => ({ problem: isRefusal(error) ? inPlainWords(error) : UNREACHABLE }),
      );
      if (!signal.aborted) setAnswer({ asked, ...found });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [api, asked]);

  const { outlook, problem } = (asked && answer) || {};
  return (
    <Panel title="What it will do" aside={asked && answer?.asked !== asked && 'Checking…'}>
      <Stack gap={10} aria-live="polite">
        {lack && <MutedText>{lack}, and this shows its effect and any overlaps.</MutedText>}
        {problem && <Notice tone="danger">{problem}</Notice>}
        {outlook && outlook.products > 0 && (
          <Text size="sm">
            It covers <b>{pluralise(outlook.products, 'live product')}</b>. {outlook.example}
          </Text>
        )}
        {outlook?.remarks.map((remark) => (
          <Notice key={remark} tone="warning">
            {remark}
          </Notice>
        ))}
        {outlook?.remarks.length === 0 && (
          <Notice tone="success">No other promotion overlaps with it.</Notice>
        )}
      </Stack>
    </Panel>
  );
}
