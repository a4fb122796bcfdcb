import type { Result } from '@parlor/client';
import { useState, type ReactNode } from 'react';

/** What came of the last thing that the player tried. */
export interface Feedback {
  readonly ok: boolean;
  readonly message: string;
}

export interface Attempts {
  readonly feedback: Feedback | null;
  /** Shows what a request comes to, and calls `onDone` if it was not refused. */
  readonly attempt: (request: Result | Promise<Result> | void, onDone?: () => void) => void;
  readonly clear: () => void;
}

export function useAttempts(initial: Feedback | null = null): Attempts {
  const [feedback, setFeedback] = useState(initial);

  async function follow(request: Result | Promise<Result>, onDone?: () => void): Promise<void> {
    const result = await request;
    setFeedback('message' in result ? result : null);
    if (result.ok) onDone?.();
  }

  return {
    feedback,
    attempt: (request, onDone) => void (request && follow(request, onDone)),
    clear: () => setFeedback(null),
  };
}

export function FeedbackLine({ feedback }: { feedback: Feedback | null | undefined }): ReactNode {
  if (!feedback) return null;
  return (
    <p key={feedback.message} className="feedback" data-ok={feedback.ok} role="alert">
      {feedback.message}
    </p>
  );
}
