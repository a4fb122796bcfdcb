import type { Result } from '@parlor/client';
import { useCallback, useState } from 'react';
import type { Feedback } from '../drawing/index.ts';

export interface Attempts {
  readonly feedback: Feedback | null;
  /** Shows the request's words once it is answered, or else calls `onDone`. */
  readonly attempt: (request: Result | Promise<Result>, onDone?: () => void) => void;
  readonly clear: () => void;
}

export function useAttempts(initial: Feedback | null = null): Attempts {
  const [feedback, setFeedback] = useState(initial);
  const clear = useCallback(() => setFeedback(null), []);
  const attempt = useCallback<Attempts['attempt']>((request, onDone) => {
    void Promise.resolve(request).then((result) => {
      setFeedback('message' in result ? result : null);
      if (result.ok) onDone?.();
    });
  }, []);
  return { feedback, attempt, clear };
}
