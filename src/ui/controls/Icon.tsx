/** A stroked SVG path in a 24 by 24 view box. */
export const Icon = ({ path }: { path: string }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

export const D10_ICON_PATH =
  'M12 2l10 9v3l-10 8-10-8v-3zl-5 11.5 5 3 5-3zM2 14l5-.5m10 0l5 .5M12 16.5V22';
export const CROSS_ICON_PATH = 'M6 6l12 12M18 6L6 18';
export const INFO_ICON_PATH = 'M12 2a10 10 0 1 0 .01 0M12 11v6m0-10v.01';
