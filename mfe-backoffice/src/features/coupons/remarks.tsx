import { ApiError, isRefusal, useHost, type ApiClient } from '@afiya/platform';
import { Notice, Stack } from '@afiya/shared-ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';

const PAUSE_MS = 400;

interface Props {
  /** Throws an `ApiError` while the form is incomplete, which saving will point out. */
  ask(
    api: ApiClient,
    values: Record<string, string>,
    signal: AbortSignal,
  ): Promise<{ data: { remarks: string[] } }>;
  /** Changes with whatever the form holds outside its controls. */
  held: unknown;
}

/** Says what its form's terms overlap with, or why they cannot hold, while they are being typed. */
export function Remarks({ ask, held }: Props): ReactNode {
  const { api, report } = useHost();
  const root = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<{ remarks: string[]; tone: 'warning' | 'danger' }>();
  const onAsk = useEffectEvent(async (form: HTMLFormElement, signal: AbortSignal) => {
    let asking;
    try {
      asking = ask(api, Object.fromEntries(new FormData(form)) as Record<string, string>, signal);
    } catch (error) {
      if (!(error instanceof ApiError)) report(error);
      return setShown(undefined);
    }
    const answer = await asking.then(
      ({ data }) => ({ remarks: data.remarks, tone: 'warning' as const }),
      (error: unknown) => ({
        // A message that begins "Must" needs its field beside it, where saving puts it.
        remarks: isRefusal(error)
          ? Object.values(error.errors)
              .flat()
              .filter((message) => !message.startsWith('Must'))
          : ['The shop could not be asked about overlaps. Check your connection.'],
        tone: 'danger' as const,
      }),
    );
    if (!signal.aborted) setShown(answer);
  });

  useEffect(() => {
    const form = root.current?.closest('form');
    if (!form) return;
    let [timer, asking] = [0, new AbortController()];
    const stop = () => {
      clearTimeout(timer);
      asking.abort();
    };
    const start = () => {
      stop();
      const { signal } = (asking = new AbortController());
      timer = window.setTimeout(() => void onAsk(form, signal), PAUSE_MS);
    };
    start();
    form.addEventListener('input', start);
    return () => {
      stop();
      form.removeEventListener('input', start);
    };
  }, [held]);

  return (
    <Stack ref={root} gap={8} aria-live="polite">
      {[...new Set(shown?.remarks)].map((remark) => (
        <Notice key={remark} tone={shown?.tone}>
          {remark}
        </Notice>
      ))}
    </Stack>
  );
}
