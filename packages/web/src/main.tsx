import './browser/without-eval.ts';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { currentPath } from './browser/address.ts';
import { followViewport } from './browser/page.ts';
import { routeOf } from './route.ts';

const root = document.getElementById('root');

followViewport();
if (root) createRoot(root).render(<App route={routeOf(currentPath())} />);
