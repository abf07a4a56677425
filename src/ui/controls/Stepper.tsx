import type { ComponentChildren } from 'preact';
import { Button } from './Button';
import { ListItem } from './Lists';

type Props = {
  title: string;
  detail?: string;
  value: number;
  min?: number;
  canIncrement: boolean;
  onChange: (value: number) => void;
  children?: ComponentChildren;
};

/** A row of a `.list` with decrement and increment buttons. */
export const Stepper = ({
  title,
  detail,
  value,
  min = 0,
  canIncrement,
  onChange,
  children,
}: Props) => (
  <ListItem title={title} detail={detail}>
    <span class="row steps">
      <Button
        aria-label={`Less ${title}`}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      >
        −
      </Button>
      <b>{value}</b>
      <Button
        aria-label={`More ${title}`}
        disabled={!canIncrement}
        onClick={() => onChange(value + 1)}
      >
        +
      </Button>
      {children}
    </span>
  </ListItem>
);
