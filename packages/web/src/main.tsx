import './browser/without-eval.ts';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { currentPath } from './browser/address.ts';
import { followViewport } from './browser/page.ts';
import { routeOf } from './route.ts';

const root = document.getElementById('root');

followViewport();
// A link that moves a seat here may differ from the open page only in its hash.
addEventListener('hashchange', () => location.hash && location.reload());
if (root) createRoot(root).render(<App route={routeOf(currentPath())} />);
