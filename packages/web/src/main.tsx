import './browser/without-eval.ts';
import { createRoot } from 'react-dom/client';
import { currentPath } from './browser/address.ts';
import { followViewport } from './browser/page.ts';
import { Phone } from './phone.tsx';
import { routeOf } from './route.ts';
import { Stage } from './stage/stage.tsx';

const route = routeOf(currentPath());
const root = document.getElementById('root');

followViewport();
if (root) {
  createRoot(root).render(
    route.page === 'stage' ? (
      <Stage room={route.room} />
    ) : (
      <Phone room={route.page === 'room' ? route.room : null} />
    ),
  );
}
