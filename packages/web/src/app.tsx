import { Component, lazy, Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import { Entrance, Front } from './entrance/entrance.tsx';
import { useSignIn } from './entrance/sign-in.ts';
import type { Route } from './route.ts';
import type { VisitProps } from './visit.tsx';

// The first screen only asks for a name, so it does not wait for these.
const loadVisit = async (): Promise<{ default: ComponentType<VisitProps> }> => ({
  default: (await import('./visit.tsx')).Visit,
});
const Visit = lazy(loadVisit);
const Stage = lazy(async () => ({ default: (await import('./stage/stage.tsx')).Stage }));

export function App({ route }: { route: Route }): ReactNode {
  return (
    <ErrorBoundary>
      <Suspense fallback={<Front>Opening the door…</Front>}>
        {route.page === 'stage' ? (
          <Stage room={route.room} />
        ) : (
          <Phone room={route.page === 'room' ? route.room : null} />
        )}
      </Suspense>
    </ErrorBoundary>
  );
}

/** A player's page. `room` is the one that the link was for. */
function Phone({ room }: { room: string | null }): ReactNode {
  const signIn = useSignIn(room);
  const { step } = signIn;
  // The rest arrives while the name is typed. If it does not, signing in says so.
  useEffect(
    () => addEventListener('input', () => void loadVisit().catch(() => null), { once: true }),
    [],
  );

  if (step.at !== 'in') return <Entrance {...signIn} step={step} />;
  return <Visit arrival={step.arrival} onResume={signIn.resume} onRename={signIn.rename} />;
}

/** Catches a fault, or a script that never arrived. The seat is the daemon's, and outlasts both. */
class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Front>
        <p role="alert">
          This page has stopped. Check your Wi-Fi, and reload to get your seat back.
        </p>
        <button type="button" className="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      </Front>
    );
  }
}
