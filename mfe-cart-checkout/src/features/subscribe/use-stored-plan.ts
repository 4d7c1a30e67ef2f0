import { withStorage } from '@afiya/shared-ui';
import { useEffect, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { planPath, type Plan } from '../../entities/subscription/subscription-plan';
import { PLAN_KEY } from '../../shared/storage-keys';

/**
 * A provider sends the shopper back with only the outcome, so the tab stores the plan and puts it
 * back in the URL. Returns whether that may still happen.
 */
export function useStoredPlan(plan: Plan | undefined): boolean {
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const outcome = query.has('items') ? null : query.get('payment');
  const [isLost, setLost] = useState(false);
  const path = plan && planPath(plan);

  useEffect(() => {
    if (path) withStorage(() => sessionStorage.setItem(PLAN_KEY, path));
  }, [path]);

  useEffect(() => {
    if (!outcome) return;
    const kept = withStorage(() => sessionStorage.getItem(PLAN_KEY));
    if (kept) void navigate(`${kept}&payment=${encodeURIComponent(outcome)}`, { replace: true });
    else queueMicrotask(() => setLost(true));
  }, [navigate, outcome]);

  return Boolean(outcome) && !isLost;
}
