import type { ComponentProps } from 'preact';
import './growing-text-area.css';

type Props = ComponentProps<'textarea'> & { value: string; maxHeight?: string };

/**
 * A textarea that is as tall as its text. An invisible copy of `value` sets the height, because the
 * oldest supported browsers lack `field-sizing`.
 */
export const GrowingTextArea = ({ maxHeight, ...props }: Props) => (
  <div class="growing-text" data-text={props.value} style={{ maxHeight }}>
    <textarea {...props} />
  </div>
);
