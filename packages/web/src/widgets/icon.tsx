import type { ReactNode } from 'react';

/** Strokes on a grid of 24. */
const PATHS = {
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  sunrise: 'M2 19h20M7 19a5 5 0 0 1 10 0M12 6v3M4 10l2 2M20 10l-2 2',
  ballot: 'M3 14h18v7H3zM7 14V3h10v11M10 8.5l1.5 1.5L14 7',
  scales: 'M12 3v18M8 21h8M5 6h14M5 6l-3 8a3 3 0 0 0 6 0zM19 6l-3 8a3 3 0 0 0 6 0z',
  grave: 'M3 21h18M6 21V9a6 6 0 0 1 12 0v12M12 9v7M9.5 11.5h5',
  flag: 'M5 22V3M5 4h14l-3 4.5 3 4.5H5',
  crown: 'M4 19 2.5 7l5.5 4 4-7 4 7 5.5-4L20 19z',
  up: 'M12 20V5M5 11l7-7 7 7',
  down: 'M12 4v15M5 13l7 7 7-7',
  left: 'M20 12H5M11 5l-7 7 7 7',
  right: 'M4 12h15M13 5l7 7-7 7',
  menu: 'M4 6h16M4 12h16M4 18h16',
  chat: 'M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z',
  trophy: 'M7 3h10v7a5 5 0 0 1-10 0zM7 5H3c0 4 1 6 4 6M17 5h4c0 4-1 6-4 6M12 15v6M8 21h8',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  close: 'M6 6l12 12M18 6 6 18',
  check: 'M4 13l5 5L20 7',
  next: 'M9 5l7 7-7 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly isDisabled?: boolean;
}

export function IconButton({ icon, label, onClick, isDisabled }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      disabled={isDisabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
