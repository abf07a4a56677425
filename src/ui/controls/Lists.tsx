import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button';
import { CROSS_ICON_PATH, D10_ICON_PATH, Icon } from './Icon';
import { useIncrementalCount } from './incremental-render';
import { withSlashBreaks } from './slash-breaks';
import './forms.css';
import './lists.css';

type ListItemProps = {
  title: string;
  detail?: string;
  value?: string | number;
  children?: ComponentChildren;
  onClick?: () => void;
};

/** A row of a `.list`. With `onClick` the whole row is a button. */
export function ListItem({ title, detail, value, children, onClick }: ListItemProps) {
  const Container = onClick ? Button : 'div';
  return (
    <Container class="item" onClick={onClick}>
      <span class="grow">
        {withSlashBreaks(title)} {detail && <small>{detail}</small>}
      </span>
      {value !== undefined && <b> {value}</b>}
      {children}
    </Container>
  );
}

const INITIAL_ROW_COUNT = 9;
const ROWS_PER_FRAME = 30;

/** Renders `initialRowCount` rows immediately, and the rest over the following frames. */
export function IncrementalList<RowData>({
  rows,
  initialRowCount = INITIAL_ROW_COUNT,
  children,
}: {
  rows: RowData[];
  initialRowCount?: number;
  children: (row: RowData) => ComponentChildren;
}) {
  const visibleCount = useIncrementalCount(initialRowCount, ROWS_PER_FRAME, rows.length);
  return <div class="list">{rows.slice(0, visibleCount).map(children)}</div>;
}

export const RemoveButton = ({ name, onClick }: { name: string; onClick: () => void }) => (
  <Button class="plain" data-removes aria-label={`Remove ${name}`} onClick={onClick}>
    <Icon path={CROSS_ICON_PATH} />
  </Button>
);

export const EmptyState = ({ children }: { children: ComponentChildren }) => (
  <div class="stack empty">
    <Icon path={D10_ICON_PATH} />
    {children}
  </div>
);

/** A collapsed section that renders `children` only while it is open. */
export function Disclosure({
  title,
  detail,
  isInitiallyOpen = false,
  children,
}: {
  title: string;
  detail?: string;
  isInitiallyOpen?: boolean;
  children: ComponentChildren;
}) {
  const [isOpen, setOpen] = useState(isInitiallyOpen);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="grow">
        {title} {detail && <small>{detail}</small>}
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
